//! Jigsaw regions: boxes that have traded cells until they are irregular, but still compact.

use crate::bits::ones;
use crate::random::Draw;
use crate::{Kind, Random, Shape, Size};

/// Trades tried for each cell of the grid, before looking at the result.
const TRADES_PER_CELL: usize = 12;
/// The distance between rows in a [`Patch`]. The spare column keeps neighbours from wrapping.
const STRIDE: usize = 10;

/// Some cells of a grid of up to 9×9.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Patch(u128);

impl Patch {
    fn of(row: usize, column: usize) -> Self {
        Self(1 << (row * STRIDE + column))
    }

    /// The cells themselves, and all that share an edge with one.
    fn grown(self) -> u128 {
        self.0 | self.0 << 1 | self.0 >> 1 | self.0 << STRIDE | self.0 >> STRIDE
    }

    fn positions(self) -> impl Iterator<Item = usize> {
        ones(self.0 as u64).chain(ones((self.0 >> 64) as u64).map(|position| position + 64))
    }

    /// A random one of its cells that touch `other`.
    fn facing(self, other: Self, random: &mut Random) -> Option<u128> {
        let border = Self(self.0 & other.grown());
        let choice = random.below(border.0.count_ones() as usize);
        border.positions().nth(choice).map(|position| 1 << position)
    }

    fn is_connected(self) -> bool {
        let mut reached = Self(self.0 & self.0.wrapping_neg());
        while reached.grown() & self.0 != reached.0 {
            reached.0 = reached.grown() & self.0;
        }
        reached == self
    }

    /// How many rows and how many columns it reaches into.
    fn span(self) -> [usize; 2] {
        let lines = self.positions().fold([0u16; 2], |[rows, columns], position| {
            [rows | 1 << (position / STRIDE), columns | 1 << (position % STRIDE)]
        });
        lines.map(|lines| lines.count_ones() as usize)
    }

    /// In one piece and neither long nor, if large, thin all over. No row or column passes.
    fn is_pleasing(self, side: usize) -> bool {
        let dominoes = self.0 & self.0 >> 1;
        let has_square = dominoes & dominoes >> STRIDE != 0;
        (has_square || side < 8)
            && self.is_connected()
            && self.span().iter().all(|&span| span <= side / 2 + 1)
    }

    fn is_rectangle(self, side: usize) -> bool {
        self.span().iter().product::<usize>() == side
    }
}

/// A jigsaw with fresh regions. At most a quarter of them, or two of a 4×4's, are boxes.
pub fn draw(kind: Kind, random: &mut Random) -> Shape {
    let size = kind.size();
    let (side, height, width) = (size.get(), size.box_height(), size.box_width());
    let cells = (0..side).flat_map(|row| (0..side).map(move |column| (row, column)));
    let mut regions = vec![Patch(0); side];
    for (row, column) in cells.clone() {
        regions[row / height * height + column / width].0 |= Patch::of(row, column).0;
    }
    let most_rectangles = if size == Size::Four { 2 } else { side / 4 };
    while regions.iter().filter(|region| region.is_rectangle(side)).count() > most_rectangles {
        for _ in 0..TRADES_PER_CELL * size.cell_count() {
            trade(&mut regions, random);
        }
    }
    let region_of = |cell: Patch| regions.iter().take_while(|other| other.0 & cell.0 == 0).count();
    Shape::with_regions(kind, cells.map(|(row, column)| region_of(Patch::of(row, column))))
}

/// Lets two random regions exchange a cell each, if they touch and both stay pleasing.
fn trade(regions: &mut [Patch], random: &mut Random) -> Option<()> {
    let side = regions.len();
    let one = random.below(side);
    let other = (one + 1 + random.below(side - 1)) % side;
    let traded = regions[one].facing(regions[other], random)?
        | regions[other].facing(regions[one], random)?;
    let after = [one, other].map(|region| Patch(regions[region].0 ^ traded));
    after
        .iter()
        .all(|region| region.is_pleasing(side))
        .then(|| [regions[one], regions[other]] = after)
}
