//! How much of a position a figure can show in the room that it has.

use std::ops::Range;

use sudoku_press_core::internal::prelude::*;
use sudoku_press_core::{Cell, Digit, DigitSet, Size, Variant};

use super::cutout::Cutout;
use super::scene::Scene;
use crate::geometry::{Length, Point, Rect};
use crate::layout::design::Design;
use crate::symbols::Alphabet;
use crate::teaching::snapshot::Snapshot;

/// Smaller candidates are hard to read, whatever the printer allows.
const LEAST_TYPE: Length = Length::points(7.0);
/// A figure is not enlarged beyond candidates of this size, or cells of this.
const AMPLE_TYPE: Length = Length::points(9.5);
const AMPLE_CELL: Length = Length::mm(14.0);
/// The room of the numbers along the top and the left, in ems: of one figure, and of each further one.
const MARGIN: f64 = 1.25;
const FIGURE_WIDTH: f64 = 0.6;
/// The least side of a cell that shows no candidates, in ems.
const BARE_CELL: f64 = 1.7;
/// The room of a symbol that is wider than a digit, in ems.
const BROAD_SYMBOL: f64 = 1.4;

/// The part of a cell that candidates may take, in shares of it.
#[derive(Clone, Copy)]
struct Clearing {
    width: f64,
    height: f64,
    /// How far its middle is below the cell's.
    drop: f64,
}

impl Clearing {
    const FREE: Self = Self { width: 0.93, height: 0.93, drop: 0.0 };
    /// Clear of the dots, letters and signs on the edges.
    const WITHIN_MARKS: Self = Self { width: 0.72, height: 0.72, drop: 0.0 };
    /// Within the line of a cage, and below its sum.
    const CAGED: Self = Self { width: 0.74, height: 0.57, drop: 0.1 };

    fn of(snapshot: &Snapshot) -> Self {
        let shape = snapshot.grid.shape();
        let is_on_edge = shape.constraints().iter().any(|marking| marking.cells.len() == 2);
        match shape.kind().variants().contains(Variant::Killer) {
            true => Self::CAGED,
            false if is_on_edge => Self::WITHIN_MARKS,
            false => Self::FREE,
        }
    }
}

/// Which of a scene's candidates a figure has room for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pencilling {
    All,
    /// Those that are ringed, squared or struck, one after another.
    Marked,
    None,
}

/// The measures of a figure.
pub struct Gauge {
    pub cutout: Cutout,
    pub pencilling: Pencilling,
    pub cell: Length,
    /// The type size of candidates, and of the numbers at the edges.
    pub em: Length,
    /// The room of one candidate.
    pub slot: Length,
    /// How far the first cell is from the top left of the figure.
    pub margin: Point,
    frame: Length,
    clearing: Clearing,
    /// The slots of a cell, across and down.
    slots: (usize, usize),
}

impl Gauge {
    /// The fullest figure that is legible in `room`, or else the smallest that is legible at all.
    pub fn best(design: &Design, snapshot: &Snapshot, scene: &Scene, room: Rect) -> Self {
        let shape = snapshot.grid.shape();
        let [context, core] = [scene.context, scene.core].map(|it| Cutout::around(it, shape));
        let fit =
            |cutout, pencilling| Self::new(design, (snapshot, scene), cutout, pencilling, room);
        let whole = Cutout::of_grid(scene.context, shape);
        // Neighbours help a reader to see where a part belongs, so it has all that there is room for.
        let widened = |part: &Cutout, pencilling| {
            let least = Self::least(design, (snapshot, scene), whole.clone(), pencilling);
            let count = |lines: &Range<usize>, margin, room| {
                (1..=lines.len()).take_while(|&it| least.extent(margin, it).fits(room)).count()
            };
            let rows = count(&whole.rows, least.margin.y, room.height);
            let columns = count(&whole.columns, least.margin.x, room.width);
            fit(part.grown(rows, columns, &whole), pencilling)
        };
        let tries = [
            (&context, Pencilling::All),
            (&core, Pencilling::All),
            (&context, Pencilling::Marked),
            (&core, Pencilling::Marked),
            (&context, Pencilling::None),
        ];
        let mut gauges = tries.into_iter().map(|(part, pencilling)| widened(part, pencilling));
        gauges.find(|it| it.fits(room)).unwrap_or_else(|| widened(&core, Pencilling::None))
    }

    /// The least sizes that show the whole grid, and all that the step speaks of.
    pub fn least_sizes(
        design: &Design,
        snapshot: &Snapshot,
        scene: &Scene,
    ) -> [(Length, Length); 2] {
        let shape = snapshot.grid.shape();
        let cutouts = [Cutout::of_grid(scene.context, shape), Cutout::around(scene.context, shape)];
        cutouts.map(|cutout| Self::least(design, (snapshot, scene), cutout, Pencilling::All).size())
    }

    fn least(
        design: &Design,
        subject: (&Snapshot, &Scene),
        cutout: Cutout,
        pencilling: Pencilling,
    ) -> Self {
        Self::new(design, subject, cutout, pencilling, Rect::sized(Length::ZERO, Length::ZERO))
    }

    fn new(
        design: &Design,
        (snapshot, scene): (&Snapshot, &Scene),
        cutout: Cutout,
        pencilling: Pencilling,
        room: Rect,
    ) -> Self {
        let (kind, clearing) = (snapshot.grid.shape().kind(), Clearing::of(snapshot));
        let marked = scene.core.iter().map(|cell| scene.marked_digits(cell).len());
        let count = match pencilling {
            Pencilling::All => kind.size().get(),
            Pencilling::Marked => marked.max().unwrap_or(1).max(1),
            Pencilling::None => 1,
        };
        let across = (1..=count).find(|side| side * side >= count).unwrap_or(count);
        let slots = (across, count.div_ceil(across));
        let breadth = match design.symbols.alphabet(kind) {
            Alphabet::Numbers if kind.size() > Size::Nine => BROAD_SYMBOL,
            Alphabet::Listed => BROAD_SYMBOL,
            Alphabet::Digits | Alphabet::Numbers | Alphabet::Letters => 1.0,
        };
        // The side of a cell, in ems.
        let ems = (slots.0 as f64 / clearing.width).max(slots.1 as f64 / clearing.height) * breadth;
        let least = design.template.printer.least_type.max(LEAST_TYPE);
        let [ems, bare] = [ems, BARE_CELL].map(|it| it.max(design.least_cell(kind) / least));
        let left = MARGIN + if kind.canvas().side > Size::Nine.get() { FIGURE_WIDTH } else { 0.0 };
        let frame = design.template.solutions.thick_line;
        let has_candidates = |cell| {
            scene.pencilled.contains(cell)
                && !scene.is_found(cell)
                && !snapshot.candidates(cell).is_empty()
        };
        // Without candidates, cells may be as small as digits and markings allow.
        let ems = if pencilling != Pencilling::None && scene.context.iter().any(has_candidates) {
            ems
        } else {
            let each = |room: Length, margin, lines: usize| {
                ((room - frame) / least - margin) / lines as f64
            };
            let across = each(room.width, left, cutout.columns.len());
            across.min(each(room.height, MARGIN, cutout.rows.len())).min(ems).max(bare)
        };
        let most = ((room.width - frame) / (left + ems * cutout.columns.len() as f64))
            .min((room.height - frame) / (MARGIN + ems * cutout.rows.len() as f64));
        let em = most.min(AMPLE_TYPE).min(AMPLE_CELL / ems).max(least);
        let (cell, slot, margin) = (em * ems, em * breadth, Point::new(em * left, em * MARGIN));
        Self { cutout, pencilling, cell, em, slot, margin, frame, clearing, slots }
    }

    /// Its width and its height.
    pub fn size(&self) -> (Length, Length) {
        let Cutout { rows, columns } = &self.cutout;
        (self.extent(self.margin.x, columns.len()), self.extent(self.margin.y, rows.len()))
    }

    fn extent(&self, margin: Length, lines: usize) -> Length {
        margin + self.cell * lines as f64 + self.frame
    }

    fn fits(&self, room: Rect) -> bool {
        let (width, height) = self.size();
        width.fits(room.width) && height.fits(room.height)
    }

    /// The candidates that `cell` shows.
    pub fn shown(&self, snapshot: &Snapshot, scene: &Scene, cell: Cell) -> DigitSet {
        match (
            self.cutout.holds(cell, snapshot.grid.shape()) && !scene.is_found(cell),
            self.pencilling,
        ) {
            (false, _) | (_, Pencilling::None) => DigitSet::EMPTY,
            (true, Pencilling::Marked) => scene.marked_digits(cell),
            (true, Pencilling::All) => scene.wanted_digits(cell, snapshot.candidates(cell)),
        }
    }

    /// The middle of what is clear in a cell, from the cell's own, and the largest radius there.
    pub fn clear_disc(&self) -> (Point, Length) {
        (
            Point::new(Length::ZERO, self.cell * self.clearing.drop),
            self.cell * (self.clearing.height / 2.0),
        )
    }

    /// Where `digit` stands among those that are `shown`, from the middle of its cell.
    pub fn offset(&self, digit: Digit, shown: DigitSet) -> Point {
        let earlier = shown.iter().take_while(|&other| other < digit);
        let index =
            if self.pencilling == Pencilling::All { digit.index() } else { earlier.count() };
        let share = |place: usize, count: usize| (place as f64 + 0.5) / count as f64 - 0.5;
        let (Clearing { width, height, drop }, (across, down)) = (self.clearing, self.slots);
        Point::new(
            self.cell * (width * share(index % across, across)),
            self.cell * (drop + height * share(index / across, down)),
        )
    }
}
