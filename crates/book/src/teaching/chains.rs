//! Chains in the template's words.

use sudoku_press_core::internal::HouseSet;
use sudoku_press_puzzle::internal::Proof;
use sudoku_press_puzzle::{Candidate, Cause, Chain, Link};

use super::teller::Teller;

/// Nobody follows more links in print, so only the ends of longer chains are told.
const MOST_TOLD_LINKS: usize = 40;

impl Teller<'_> {
    pub(super) fn chains(self, proof: Proof, chains: &[Chain]) -> Vec<String> {
        let words = &self.words().chains;
        let starts = || chains.iter().filter_map(|it| it.links().first()).map(Link::candidate);
        let (cells, digits) =
            (starts().map(|it| it.cell).collect(), starts().map(|it| it.digit).collect());
        let mut sentences = match proof {
            Proof::Cell => {
                Vec::from_iter(starts().next().map(|it| self.can_only_be(it.cell, digits)))
            }
            Proof::Region(house) => {
                vec![self.look_at(HouseSet::of(house)), self.fits_only(cells, digits)]
            }
            Proof::Cycle | Proof::Reversal | Proof::Contradiction | Proof::Double => Vec::new(),
        };
        let is_short = chains.iter().map(|it| it.links().len()).sum::<usize>() <= MOST_TOLD_LINKS;
        let claim = |link: &Link| self.link(link);
        for chain in chains {
            sentences.extend(match chain.links() {
                [] => Vec::new(),
                [only] => vec![words.alone.fill([&claim(only)])],
                [first, rest @ ..] if is_short => vec![
                    words.suppose.fill([&claim(first)]),
                    words.links.fill([&self.series(rest.iter().map(claim))]),
                ],
                [first, .., last] => {
                    vec![words.suppose.fill([&claim(first)]), words.far_end.fill([&claim(last)])]
                }
            });
        }
        sentences.push(match proof {
            Proof::Cycle => words.cycle.clone(),
            Proof::Reversal => words.reversal.clone(),
            Proof::Contradiction => words.contradiction.clone(),
            Proof::Double | Proof::Cell | Proof::Region(_) => words.cases.clone(),
        });
        sentences
    }

    /// Its statement, with the name of any technique that it rests on.
    fn link(self, link: &Link) -> String {
        let claim = self.claim(link.candidate(), link.holds());
        match link.cause() {
            Cause::Pattern(it) => {
                format!("{claim} ({})", self.design.template.words.techniques.of(it))
            }
            _ => claim,
        }
    }

    /// That a cell `holds` a digit, or that it does not.
    pub(super) fn claim(self, Candidate { cell, digit }: Candidate, holds: bool) -> String {
        let words = &self.words().chains;
        (if holds { &words.is } else { &words.is_not }).fill([&self.cell(cell), &self.digit(digit)])
    }
}
