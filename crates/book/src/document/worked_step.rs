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
use crate::page::{Folio, Page, Style};
use crate::teaching::stage::Stage;
use crate::teaching::teller::Teller;

/// A figure that needs no more than this share of the column has words beside it.
const MOST_BESIDE: f64 = 0.6;
/// The share that a part of a grid takes there, unless it needs more.
const USUAL_PART: f64 = 0.5;
/// Where a figure leaves so many ems, the heading and all the words stand beside it.
const AMPLE_MEASURE: f64 = 18.0;
/// What words take of a page's height, in ems: a line, and a heading with the spaces around a figure.
const LINE: f64 = 1.4;
const SURROUND: f64 = 5.5;

pub struct WorkedStep<'a> {
    /// What a warning calls its figure.
    pub name: String,
    pub stage: &'a Stage,
    pub step: &'a Step,
    /// The share of the column that the figure takes beside words, unless it needs more.
    pub share: f64,
}

impl WorkedStep<'_> {
    /// The figure and its walk after the blocks of a `heading` and any `lead`, on one page if it can be.
    pub fn blocks(self, design: &Design, heading: Vec<Block>, lead: &str) -> Result<Vec<Block>> {
        let Self { name, stage, step, share } = self;
        let (shape, diagram) = (stage.grid.shape(), Diagram::new(stage.clone(), step));
        let walk = Teller { design, shape, step }.walk(stage);
        let (body, em) =
            (flow_body(&design.template, Folio::at(0), false), design.template.typeface.text_size);
        let lines =
            design.wrap(&format!("{lead}\n{walk}"), Style::regular(em), body.width)?.lines.len();
        let spare = body.height - em * (lines as f64 * LINE + SURROUND);

        let [whole, part] = diagram.least_sizes(design);
        let fits = |width: &Length| width.fits(body.width * MOST_BESIDE);
        // Markings make a whole grid so large that a part of it serves better.
        let narrow =
            Some(part.0.max(body.width * USUAL_PART)).filter(|_| shape.kind().has_markings());
        let beside =
            Some(whole.0).filter(fits).or(narrow.filter(fits)).map(|it| it.max(body.width * share));
        let figure = |width, height| {
            Arc::new(StepFigure { name, diagram, room: Rect::sized(width, height) })
        };

        let mut words = Vec::from_iter(heading.into_iter().chain(Block::paragraphs(lead)));
        let walk = Block::Paragraph(Paragraph::of(&walk));
        match beside {
            Some(width) if body.width - width >= em * AMPLE_MEASURE => {
                words.push(walk);
                words = vec![Block::Beside(figure(width, width.max(part.1)), words)];
            }
            Some(width) => words.push(Block::Beside(figure(width, width.max(part.1)), vec![walk])),
            None if part.1.fits(spare) => {
                words.extend([Block::Figure(figure(body.width, spare)), walk])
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
                    "{} shows only its marked candidates, as others may; for all of them use a \
                     larger page, or lower `least-type` under [printer]",
                    self.name
                )
            });
        }
        self.diagram.draw(design, page, area)
    }
}
