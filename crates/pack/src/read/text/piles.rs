//! From rows to grids: where one ends, how it lies among empty cells, and what its drawing says.

use std::cmp::Reverse;

use sudoku_press_common::Result;
use sudoku_press_common::internal::{error, marked, quoted};
use sudoku_press_core::{BoxSize, Constraint, ConstraintKind, Size};

use super::caption::ReadCaption;
use super::draft::OpenPuzzle;
use super::stack::{Alignment, GridRow, Stack};
use crate::constraints::with_rules_for;
use crate::field::Field;
use crate::marking_lines::{MarkingLine, resembles_markings};
use crate::read::collect::{Collector, Remark, Soundness};
use crate::read::looks;
use crate::read::notation::Game;

#[derive(Default)]
pub struct Piles {
    /// What is said of the next grid.
    pub caption: Option<ReadCaption>,
    /// The last line that was text.
    pub title: Option<u64>,
    stack: Option<Stack>,
    draft: Option<OpenPuzzle>,
    /// How many columns further left than their cells the grids might begin.
    slack: usize,
}

impl Piles {
    pub fn new(slack: usize) -> Self {
        Self { slack, ..Self::default() }
    }

    #[inline]
    pub fn is_idle(&self) -> bool {
        self.stack.is_none() && self.caption.is_none() && self.draft.is_none()
    }

    /// The size of the grid that has begun and lacks rows.
    pub fn open_size(&self) -> Option<Size> {
        self.stack.as_ref().filter(|it| !it.is_full() && !it.is_unwritten()).map(|it| it.size)
    }

    pub fn expected_size(&self) -> Option<Size> {
        self.open_size().or_else(|| self.caption.as_ref()?.size())
    }

    /// Takes a line such as `Section: warm-up` below a caption, and tells whether it was one.
    pub fn extend_caption(&mut self, line: &str) -> bool {
        self.stack.is_none() && self.caption.as_mut().is_some_and(|caption| caption.extend(line))
    }

    /// An empty line or a rule.
    pub fn gap(&mut self, collector: &mut Collector) -> Result<()> {
        while self.stack.as_ref().is_some_and(Stack::is_full) {
            self.end_one(collector)?;
        }
        if let Some(stack) = &mut self.stack {
            stack.gap();
        }
        Ok(())
    }

    pub fn push(&mut self, row: GridRow, collector: &mut Collector) -> Result<()> {
        let Some(size) = Size::new(row.cells.len()) else { return Ok(()) };
        self.close_draft(collector)?;
        let mut follows_something = self.title == Some(row.line - 1);
        if let Some(stack) = &mut self.stack
            && (stack.is_complete() || stack.is_full() && stack.size != size)
        {
            let rest = if row.is_unwritten() { Vec::new() } else { stack.split_at_odd_gap() };
            self.end_one(collector)?;
            rest.into_iter().try_for_each(|row| self.push(row, collector))?;
            follows_something = true;
        }
        match &mut self.stack {
            // A labelled row that has lost a cell looks like a whole one without a label.
            Some(stack)
                if stack.size == size
                    && stack.rows[0].has_label != row.has_label
                    && !stack.is_unwritten() =>
            {
                if !stack.spoil(row.line) {
                    collector.fault(
                        row.line,
                        "this row and those above it differ by a label or a cell",
                    )?;
                }
            }
            Some(stack) if stack.size == size => stack.push(row),
            Some(stack) if !stack.is_unwritten() => {
                let cause =
                    format!("this row has {size} cells, where those above it have {}", stack.size);
                if !stack.spoil(row.line) {
                    collector.fault(row.line, cause)?;
                }
            }
            _ => self.stack = Some(Stack::new(size, follows_something, row)),
        }
        Ok(())
    }

    /// A row of the open grid that cannot be read. Only its first is a fault.
    pub fn spoil(&mut self, number: u64, line: &str, collector: &mut Collector) -> Result<()> {
        let Some(stack) = &mut self.stack else { return Ok(()) };
        let cause = format!("{} is not a row of {} cells", quoted(line), stack.size);
        if stack.spoil(number) { Ok(()) } else { collector.fault(number, cause) }
    }

    /// Hands over the rows so far, which is a fault unless they make grids.
    pub fn end(&mut self, collector: &mut Collector) -> Result<()> {
        while self.stack.is_some() {
            self.end_one(collector)?;
        }
        Ok(())
    }

    /// Hands over the first grid. The rows below it begin the next.
    fn end_one(&mut self, collector: &mut Collector) -> Result<()> {
        let Some(mut stack) = self.stack.take().filter(|it| !it.is_unwritten()) else {
            return Ok(());
        };
        if stack.is_spoilt() {
            self.caption = None;
            return Ok(());
        }
        let Some(alignment) = self.align(&stack, collector) else {
            let (line, mut cause) = stack.shortfall();
            if let Some(title) =
                self.title.filter(|title| title + 1 == line && self.caption.is_none())
            {
                cause += &format!("; line {title} above it is not a row");
            }
            self.caption = None;
            return collector.fault(line, cause);
        };
        if let Some(line) = stack.overlong_row(alignment.above)
            && collector.soundness(&stack.cells(alignment), &[]) != Soundness::Proper
        {
            self.caption = None;
            collector.fault(line, "this row has more fields than the others of its grid")?;
        } else {
            self.hand_over_drawn(&stack, alignment, collector)?;
        }
        let mut below = stack.rows.split_off(alignment.above + stack.size.get()).into_iter();
        self.stack = below.next().map(|first| Stack::new(stack.size, true, first));
        if let Some(next) = &mut self.stack {
            below.for_each(|row| next.push(row));
        }
        Ok(())
    }

    /// Hands over a grid with the boxes that its drawing shows.
    fn hand_over_drawn(
        &mut self,
        stack: &Stack,
        alignment: Alignment,
        collector: &mut Collector,
    ) -> Result<()> {
        let (line, cells) = (stack.rows[alignment.above].line, stack.cells(alignment));
        let is_told = self.caption.as_ref().is_some_and(ReadCaption::tells_shape);
        if !is_told && stack.has_uneven_walls() {
            collector.remark(Remark::UnevenWalls, line, "");
        }
        let drawn = stack.drawn_box(alignment.above).filter(|_| !is_told);
        let box_size = drawn.and_then(|drawn| meant_box(drawn, &cells, collector));
        self.hand_over(
            line,
            &cells,
            box_size.as_deref().map(|it| (Field::Box, it)).as_slice(),
            collector,
        )
    }

    /// Where empty cells leave it open how the grid lies, the way that makes the best puzzle.
    fn align(&self, stack: &Stack, collector: &mut Collector) -> Option<Alignment> {
        let all = stack.alignments(self.slack);
        if all.len() == 1 && stack.is_full() {
            return all.first().copied();
        }
        let mut judged = Vec::from_iter(
            all.into_iter().map(|it| (collector.soundness(&stack.cells(it), &[]), it)),
        );
        judged.sort_by_key(|&(soundness, _)| Reverse(soundness));
        if let [(_, best), (Soundness::Proper, _), ..] = judged[..] {
            collector.remark(Remark::TwoAlignments, stack.rows[best.above].line, "");
        }
        let &(soundness, best) = judged.first()?;
        (stack.is_full() || soundness == Soundness::Proper).then_some(best)
    }

    /// Hands over a grid with its caption, and `more` that its own lines say of it.
    pub fn hand_over(
        &mut self,
        number: u64,
        cells: &str,
        more: &[(Field, &str)],
        collector: &mut Collector,
    ) -> Result<()> {
        let caption = self.caption.take();
        let named = caption.as_ref().and_then(ReadCaption::variants);
        let is_bare = more.is_empty();
        if is_bare && named.is_none() && self.draft.as_mut().is_some_and(|it| it.add_grid(cells)) {
            return Ok(());
        }
        self.end_draft(collector)?;
        let variants = named.or(collector.reading.options.variant).unwrap_or_default();
        let is_solution = caption.as_ref().is_some_and(|it| it.is_solution);
        match OpenPuzzle::begin(number, cells, variants, is_solution).filter(|_| is_bare) {
            Some(mut draft) => {
                draft.caption = caption;
                self.draft = Some(draft);
                Ok(())
            }
            None => deliver(number, cells, caption, more, collector),
        }
    }

    /// Hands over what a notation came to, with its caption.
    pub fn hand_over_game(
        &mut self,
        number: u64,
        game: Result<Game>,
        collector: &mut Collector,
    ) -> Result<()> {
        self.end_draft(collector)?;
        match game {
            Ok(game) if game.variants().is_none() => {
                let fields = Vec::from_iter(game.fields.iter().map(|it| (it.0, it.1.as_str())));
                self.hand_over(number, &game.cells, &fields, collector)
            }
            game => {
                let caption = self.caption.take().unwrap_or_default();
                let fields = Vec::from_iter(caption.fields.iter().map(|it| (it.0, it.1.as_str())));
                collector.game(number, game, &fields)
            }
        }
    }

    /// Takes `line` if it is meant as markings of the grid above, and tells whether it is.
    pub fn take_markings(
        &mut self,
        number: u64,
        line: &str,
        collector: &mut Collector,
    ) -> Result<bool> {
        let markings = MarkingLine::of(line);
        let is_below_grid = self.stack.as_ref().is_some_and(Stack::is_full);
        if markings.is_some() || is_below_grid && resembles_markings(line) {
            self.end(collector)?;
        }
        let Some(draft) = self.draft.as_mut().filter(|_| self.stack.is_none()) else {
            let Some(markings) = markings else { return Ok(false) };
            collector.remark(unread_markings(markings.kind, collector), number, "");
            return Ok(true);
        };
        let added = match markings {
            Some(markings) => draft.add_markings(&markings),
            None if resembles_markings(line) => Err(error!(
                "{} is no marking that we have; one looks like `Cage 15: r1c1 r1c2`",
                quoted(line)
            )),
            None => return Ok(false),
        };
        // Only the first fault of a puzzle is told.
        if let Err(cause) = added
            && !std::mem::replace(&mut draft.is_spoilt, true)
        {
            collector.fault(number, marked(&cause))?;
        }
        Ok(true)
    }

    /// Something other than markings has come, so a draft that has all of its grids is whole.
    pub fn close_draft(&mut self, collector: &mut Collector) -> Result<()> {
        if self.draft.as_ref().is_none_or(OpenPuzzle::lacks_grids) {
            Ok(())
        } else {
            self.end_draft(collector)
        }
    }

    /// Hands over the draft, which is a fault if it lacks a grid.
    pub fn end_draft(&mut self, collector: &mut Collector) -> Result<()> {
        let Some(draft) = self.draft.take().filter(|it| !it.is_spoilt) else { return Ok(()) };
        let line = draft.line;
        match draft.finish() {
            Ok((cells, caption)) => deliver(line, &cells, caption, &[], collector),
            Err(cause) => collector.fault(line, marked(&cause)),
        }
    }
}

/// What is said of a line of markings that no puzzle takes.
fn unread_markings(kind: ConstraintKind, collector: &Collector) -> Remark {
    let asked = collector.reading.options.variant.unwrap_or_default();
    match with_rules_for(asked, &[Constraint::new(kind, [], None)]) {
        needed if needed == asked => Remark::OtherRules(kind.to_string()),
        needed => Remark::UnreadMarkings(kind.name(), needed),
    }
}

/// Gives the collector a whole puzzle, a solution or a map, as its `caption` has it.
fn deliver(
    number: u64,
    cells: &str,
    caption: Option<ReadCaption>,
    more: &[(Field, &str)],
    collector: &mut Collector,
) -> Result<()> {
    let caption = match caption {
        None if more.is_empty() => return collector.loose(number, cells),
        _ if looks::region_map(cells).is_some() => return collector.loose(number, cells),
        caption => caption.unwrap_or_default(),
    };
    if caption.is_solution {
        let variants = caption.variants().or(collector.reading.options.variant);
        return collector.solution(number, cells, variants.unwrap_or_default(), caption.index());
    }
    let fields = caption.fields.iter().map(|(field, text)| (*field, text.as_str()));
    let fields = Vec::from_iter(fields.chain(more.iter().copied()));
    if looks::is_full(cells) && fields.iter().all(|it| it.0 == Field::Box) && !fields.is_empty() {
        return collector.loose(number, cells);
    }
    collector.record(number, cells, &fields)
}

/// The name of boxes that are `drawn`, unless they are the usual ones, or the gaps were only typing.
fn meant_box(drawn: BoxSize, cells: &str, collector: &Collector) -> Option<String> {
    let name = Some(drawn.to_string()).filter(|_| drawn.rows() != drawn.size().box_height())?;
    let is_broken =
        |fields: &[(Field, &str)]| collector.soundness(cells, fields) == Soundness::Broken;
    (!is_broken(&[(Field::Box, &name)]) || is_broken(&[])).then(|| name.clone())
}
