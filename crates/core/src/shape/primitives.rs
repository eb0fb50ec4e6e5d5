//! Rules and markings lowered to the four things that solvers and chains know: the digits that a
//! cell may hold, cells that differ, ties between two cells, and sums.

use super::canvas::Canvas;
use super::kind::{Kind, KindParts};
use super::rule::Rule;
use crate::constraint::{Constraint, ConstraintKind};
use crate::digit::{DigitBits, MOST_DIGITS};
use crate::set::Indexed;
use crate::width::CellSet;
use crate::{Cell, Digit, DigitSet};

/// The most cells of a cage that can be filled, and of an arrow besides its circle.
pub const MOST_ADDENDS: usize = 9;

/// A position in [`Shape::constraints`](crate::Shape::constraints).
pub type ConstraintIndex = u16;

/// For each digit of one cell, those that another may hold.
type Partners = [DigitSet; MOST_DIGITS];

/// The [`Partners`] for which `$holds`, as a static.
macro_rules! partners {
    (|$own:ident, $other:ident| $holds:expr) => {
        &const {
            let (mut table, mut index) = ([DigitSet::EMPTY; MOST_DIGITS], 0);
            while index < MOST_DIGITS * MOST_DIGITS {
                let ($own, $other) = (index / MOST_DIGITS + 1, index % MOST_DIGITS + 1);
                if let (true, Some(digit)) = ($holds, Digit::new($other as u8)) {
                    table[$own - 1].insert(digit);
                }
                index += 1;
            }
            table
        }
    };
}

const LOWER: &Partners = partners!(|own, other| other < own);
const HIGHER: &Partners = partners!(|own, other| other > own);
const CONSECUTIVE: &Partners = partners!(|own, other| own.abs_diff(other) == 1);
const DOUBLE: &Partners = partners!(|own, other| own == 2 * other || other == 2 * own);
const FIVE: &Partners = partners!(|own, other| own + other == 5);
const TEN: &Partners = partners!(|own, other| own + other == 10);

/// What the digit of one cell leaves to another. Each tie has a twin that runs the other way.
#[derive(Clone, Copy, Debug)]
pub struct Tie {
    /// The cell whose digit decides.
    pub from: Cell,
    /// The cell that is bound by it.
    pub to: Cell,
    /// The marking, unless it is a rule about neighbours that have none.
    pub source: Option<ConstraintIndex>,
    partners: Partners,
}

impl Tie {
    /// The digits that `to` may hold if `from` has `digit`.
    #[inline]
    pub fn partners(&self, digit: Digit) -> DigitSet {
        self.partners[digit.index()]
    }

    /// The digits that `to` may hold if `from` has one of `digits`.
    #[inline]
    pub fn support(&self, digits: DigitSet) -> DigitSet {
        digits.iter().fold(DigitSet::EMPTY, |all, digit| all | self.partners(digit))
    }
}

/// What a shape has besides houses and peers. Sums are read off its constraints when needed.
#[derive(Default)]
pub struct Primitives {
    /// The cells that may hold only some digits. A marking that nothing can fill leaves one none.
    pub domains: Vec<(Cell, DigitSet)>,
    /// Sorted by the cell that they run from.
    pub ties: Vec<Tie>,
    /// Where the ties of each cell start, and the last end. Empty without any.
    starts: Vec<u16>,
    /// The cells whose digits cannot be swapped on the strength of houses and candidates alone.
    pub bound: CellSet,
    /// Whether it has a cage with a sum, or an arrow.
    pub has_sums: bool,
}

impl Primitives {
    /// Lowers the rules of `kind` and the `constraints`, and adds the cells that differ to `peers`.
    pub(super) fn new(
        kind: Kind,
        canvas: &Canvas,
        constraints: &[Constraint],
        peers: &mut [CellSet],
    ) -> Self {
        let mut lowering = Lowering { canvas, peers, made: Self::default() };
        for (one, other) in kind.rules().flat_map(Rule::moves).flat_map(|&it| canvas.pairs(it)) {
            lowering.differ(&[one, other]);
        }
        for (index, constraint) in (0..).zip(constraints) {
            lowering.marking(index, constraint);
        }
        lowering.unmarked(kind, constraints);
        lowering.finish()
    }

    /// The ties that run from `cell`.
    #[inline]
    pub fn ties_from(&self, cell: Cell) -> &[Tie] {
        match self.starts.get(cell.index()..cell.index() + 2) {
            Some(&[start, end]) => &self.ties[start.into()..end.into()],
            _ => &[],
        }
    }

    /// Whether it has more than domains, which any solver takes.
    #[inline]
    pub fn has_arithmetic(&self) -> bool {
        self.has_sums || !self.ties.is_empty()
    }
}

struct Lowering<'a> {
    canvas: &'a Canvas,
    peers: &'a mut [CellSet],
    made: Primitives,
}

impl Lowering<'_> {
    fn differ(&mut self, cells: &[Cell]) {
        let all: CellSet = cells.iter().copied().collect();
        cells.iter().for_each(|&cell| self.peers[cell.index()] |= all - CellSet::of(cell));
        self.made.bound |= all;
    }

    fn tie(&mut self, cells: [Cell; 2], source: Option<ConstraintIndex>, ways: [&Partners; 2]) {
        for ((from, to), &partners) in
            [(cells[0], cells[1]), (cells[1], cells[0])].into_iter().zip(ways)
        {
            self.made.ties.push(Tie { from, to, source, partners });
            self.made.bound.insert(from);
        }
    }

    fn marking(&mut self, index: ConstraintIndex, Constraint { kind, cells, value }: &Constraint) {
        let mut along = |ways| {
            cells.array_windows().for_each(|&pair| self.tie(pair, Some(index), ways));
        };
        let only = |bits| (cells[0], DigitSet::from_bits(bits));
        let addends = cells.len() - usize::from(*kind == ConstraintKind::Arrow);
        match kind {
            _ if addends > MOST_ADDENDS => self.made.domains.push(only(0)),
            ConstraintKind::Cage => {
                self.differ(cells);
                self.made.has_sums |= value.is_some();
            }
            ConstraintKind::Arrow => {
                self.made.bound |= cells.iter().copied().collect();
                self.made.has_sums = true;
            }
            ConstraintKind::Odd => self.made.domains.push(only(0x5555)),
            ConstraintKind::Even => self.made.domains.push(only(0xaaaa)),
            ConstraintKind::Consecutive => along([CONSECUTIVE; 2]),
            ConstraintKind::Double => along([DOUBLE; 2]),
            ConstraintKind::Sum => along([if *value == Some(5) { FIVE } else { TEN }; 2]),
            ConstraintKind::Greater => along([LOWER, HIGHER]),
            ConstraintKind::Thermo => along([HIGHER, LOWER]),
        }
    }

    /// Ties the neighbours to what their missing marks deny. Either dot stands for both, which
    /// settles 1 beside 2.
    fn unmarked(&mut self, kind: Kind, constraints: &[Constraint]) {
        use ConstraintKind::{Consecutive, Double, Sum};
        if kind.rules().all(|rule| rule.denied().is_empty()) {
            return;
        }
        // For each cell, the neighbours that it shares a dot with, and a letter.
        let mut marked = vec![[<CellSet>::EMPTY; 2]; self.peers.len()];
        for it in constraints.iter().filter(|it| matches!(it.kind, Consecutive | Double | Sum)) {
            let (one, other) = (it.cells[0].min(it.cells[1]), it.cells[0].max(it.cells[1]));
            marked[one.index()][usize::from(it.kind == Sum)].insert(other);
        }
        for (one, other) in self.canvas.neighbours() {
            let [has_dot, has_letter] = marked[one.index()].map(|cells| cells.contains(other));
            let mut partners = [DigitSet::from_bits(u16::MAX); MOST_DIGITS];
            for (rule, &denied) in
                kind.rules().flat_map(|it| it.denied().iter().map(move |d| (it, d)))
            {
                let tables: &[&Partners] = match denied {
                    Consecutive if !has_dot || rule == Rule::NonConsecutive => &[CONSECUTIVE],
                    Double if !has_dot => &[DOUBLE],
                    Sum if !has_letter => &[FIVE, TEN],
                    _ => &[],
                };
                for (left, &barred) in tables.iter().flat_map(|it| (0..).zip(*it)) {
                    partners[left] -= barred;
                }
            }
            if partners[0].len() < MOST_DIGITS {
                self.tie([one, other], None, [&partners; 2]);
            }
        }
    }

    fn finish(self) -> Primitives {
        let Self { peers, mut made, .. } = self;
        made.ties.sort_by_key(|tie| tie.from);
        for tie in made.ties.iter_mut().filter(|tie| peers[tie.from.index()].contains(tie.to)) {
            (0..).zip(&mut tie.partners).for_each(|(own, it)| it.remove(Digit::from_index(own)));
        }
        if !made.ties.is_empty() {
            let start = |cell| made.ties.partition_point(|tie| tie.from.index() < cell) as u16;
            made.starts = (0..=peers.len()).map(start).collect();
        }
        made
    }
}
