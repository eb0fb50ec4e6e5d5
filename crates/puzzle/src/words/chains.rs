//! Chains in English, link by link.

use sudoku_press_core::internal::HouseSet;

use super::phrases::{Narrator, list};
use crate::chain::own_chains;
use crate::step::Proof;
use crate::{Cause, Chain, Link};

impl Narrator<'_> {
    pub(super) fn chains(&self, proof: Proof, chains: &[Chain]) -> String {
        let (all, chains) = (chains, own_chains(chains));
        let inner = all.iter().zip(1..).skip(chains.len());
        let inner = String::from_iter(
            inner.map(|(it, number)| format!(" Chain {number}: {}", self.chain(it))),
        );
        let told: Vec<String> = chains.iter().map(|chain| self.chain(chain)).collect();
        let (told, result) = (told.join(" "), self.result());
        let starts = || chains.iter().filter_map(|chain| Some(chain.links().first()?.candidate));
        let own = match proof {
            Proof::Cycle => format!(
                "{told} The loop also runs backwards, so its statements are all true or all false. \
                 Either way, {result}."
            ),
            Proof::Reversal => format!("{told} That contradicts the start, so {result}."),
            Proof::Contradiction => format!("{told} Both cannot be true, so {result}."),
            Proof::Double => format!("{told} Either way, {result}."),
            Proof::Cell => format!(
                "{} is {}. {told} In every case, {result}.",
                self.cells(starts().map(|start| start.cell).collect(), "or"),
                list(starts().map(|start| start.digit), "or"),
            ),
            Proof::Region(house) => format!(
                "In {}, {} fits only in {}. {told} In every case, {result}.",
                self.houses(HouseSet::of(house)),
                list(starts().take(1).map(|start| start.digit), "or"),
                self.cells(starts().map(|start| start.cell).collect(), "or"),
            ),
        };
        own + &inner
    }

    fn chain(&self, chain: &Chain) -> String {
        let links = chain.links();
        let mut text = String::new();
        for (position, link) in links.iter().enumerate() {
            let statement = self.statement(link.candidate, link.holds);
            let rule = self.rule(link, links).map(|rule| format!(" ({rule})")).unwrap_or_default();
            text += &match link.reasons[..] {
                [] if links.len() == 1 => format!("It may simply be that {statement}"),
                [] => format!("If {statement}"),
                [0] if position == 1 => format!(", then {statement}{rule}"),
                [reason] if reason + 1 == position => format!(", so {statement}{rule}"),
                _ => {
                    let reasons = link.reasons.iter().filter_map(|&reason| links.get(reason));
                    let reasons = reasons.map(|link| self.statement(link.candidate, link.holds));
                    format!("; as {}, {statement}{rule}", list(reasons, "and"))
                }
            };
        }
        text + "."
    }

    /// What a reader needs besides the reasons, which is nothing where a cell holds another digit.
    fn rule(&self, link: &Link, links: &[Link]) -> Option<String> {
        let house = link.house(self.shape);
        match link.cause {
            Cause::Assumption | Cause::CellTaken => None,
            Cause::DigitTaken => Some(format!("same {}", house?.kind())),
            Cause::LastCandidate => Some("its last candidate".to_owned()),
            Cause::LastPlace => Some(format!("last place in {}", house?)),
            Cause::Marking => {
                let reason = links.get(*link.reasons.first()?)?;
                Some(self.bond(reason.candidate, link.candidate))
            }
            Cause::Pattern(technique) if !link.inner.is_empty() => {
                let numbers = list(link.inner_chains().map(|position| position + 1), "and");
                let chains = if link.inner.len() == 1 { "chain" } else { "chains" };
                Some(format!("{}: {chains} {numbers}", technique.title().to_lowercase()))
            }
            Cause::Pattern(technique) => Some(match house {
                Some(house) => format!("{} in {house}", technique.title().to_lowercase()),
                None => technique.title().to_owned(),
            }),
        }
    }
}
