//! A step among text: its figure, and the sentences that walk through that.

use std::sync::Arc;

use sudoku_press_common::Result;
use sudoku_press_core::internal::prelude::*;
use sudoku_press_puzzle::Step;

use super::block::{Block, Illustration, Paragraph};
use crate::diagram::Diagram;
use crate::geometry::{Length, Rect};
use crate::layout::design::Design;
use crate::layout::frame::flow_body;
use crate::layout::text::BODY_LEADING;
use crate::page::{Folio, Page, Style};
use crate::teaching::snapshot::Snapshot;
use crate::teaching::teller::Teller;

/// Where a figure leaves so many ems of the column, the heading and the words stand beside it.
const LEAST_MEASURE: f64 = 16.0;
/// What a heading and the spaces around a figure take of a page's height, in ems.
const SURROUND: f64 = 5.5;

pub struct WorkedStep<'a> {
    /// What a warning calls its figure.
    pub name: String,
    pub snapshot: &'a Snapshot,
    pub step: &'a Step,
    /// The share of the column that the figure takes beside words, unless it needs more.
    pub share: f64,
}

impl WorkedStep<'_> {
    /// The figure and its walk after the blocks of a `heading` and any `lead`, on one page if it can be.
    pub fn blocks(self, design: &Design, heading: Vec<Block>, lead: &str) -> Result<Vec<Block>> {
        let Self { name, snapshot, step, share } = self;
        let (shape, diagram) = (snapshot.grid.shape(), Diagram::new(snapshot.clone(), step));
        let walk = Teller { design, shape, step }.walk(snapshot);
        let (body, em) =
            (flow_body(&design.template, Folio::at(0), false), design.template.typeface.text_size);
        let lines =
            design.wrap(&format!("{lead}\n{walk}"), Style::regular(em), body.width)?.lines.len();
        let spare = body.height - em * (lines as f64 * BODY_LEADING + SURROUND);

        let [whole, part] = diagram.least_sizes(design);
        // Markings make a whole grid so large that a part of it serves better.
        let widths = [Some(whole.0), shape.kind().has_markings().then_some(part.0)];
        let mut widths = widths.into_iter().flatten().map(|it| it.max(body.width * share));
        let beside = widths.find(|&width| (em * LEAST_MEASURE).fits(body.width - width));
        let figure = |width, height| {
            Arc::new(StepFigure { name, diagram, room: Rect::sized(width, height) })
        };

        let mut words = Vec::from_iter(heading.into_iter().chain(Block::paragraphs(lead)));
        let walk = Block::Paragraph(Paragraph::of(&walk));
        match beside {
            Some(width) => {
                words.push(walk);
                words = vec![Block::Beside(figure(width, width.max(part.1)), words)];
            }
            None if part.1.fits(spare) => {
                words.extend([Block::Figure(figure(body.width, spare)), walk]);
            }
            None => {
                words.push(walk);
                return Ok(vec![
                    Block::Together(words),
                    Block::Figure(figure(body.width, body.height)),
                ]);
            }
        }
        Ok(vec![Block::Together(words)])
    }
}

struct StepFigure {
    name: String,
    diagram: Diagram,
    /// What it may take, whatever share of the column it is offered.
    room: Rect,
}

impl Illustration for StepFigure {
    fn name(&self) -> String {
        self.name.clone()
    }

    fn size(&self, design: &Design, room: Rect) -> Result<(Length, Length)> {
        Ok(self
            .diagram
            .size(design, Rect { height: self.room.height.min(room.height), ..self.room }))
    }

    fn draw(&self, design: &Design, page: &mut Page, area: Rect) -> Result<()> {
        if self.diagram.is_sparse(design, area) {
            design.doubt("sparse figures", || {
                format!(
                    "{} has no room for all its candidates, and others may have none either; use a \
                     larger page, or lower `least-type` under [printer]",
                    self.name
                )
            });
        }
        self.diagram.draw(design, page, area)
    }
}
