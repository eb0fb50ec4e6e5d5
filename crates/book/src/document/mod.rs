//! What a book says, in its order, before it is shared among pages.

pub mod block;
mod hints;
mod how_to_play;
mod lessons;
mod markdown;
mod notes;
mod own_picture;
mod primers;
pub mod steps;
mod worked_step;

use std::sync::Arc;

use block::Article;
use sudoku_press_common::Result;
use sudoku_press_core::Cancel;

use crate::chapter::{Chapter, kinds_of};
use crate::layout::design::Design;
use crate::options::Solutions;
use crate::outline::Brief;
use crate::shelf::Shelf;

/// The maker's own pages.
pub struct OwnPages {
    front: Vec<Arc<Article>>,
    back: Vec<Arc<Article>>,
}

impl OwnPages {
    pub fn read(design: &Design, shelf: &mut Shelf) -> Result<Self> {
        let book = &design.template.book;
        let [front, back] = [("front", &book.front), ("back", &book.back)].map(|(key, paths)| {
            let read =
                |path| shelf.read_for(key, |it| markdown::read(path, design, it)).map(Arc::new);
            paths.iter().map(AsRef::as_ref).map(read).collect::<Result<Vec<_>>>()
        });
        Ok(Self { front: front?, back: back? })
    }
}

/// A part of a book. Each starts on a new page.
pub enum Division {
    Title,
    Copyright,
    BelongsTo,
    Contents,
    Text(Arc<Article>),
    /// Those of the chapter at this place.
    Puzzles(usize),
    Solutions,
}

/// The parts of a book.
pub struct Document {
    pub chapters: Arc<[Chapter]>,
    pub parts: Vec<Division>,
}

impl Document {
    pub fn compose(
        design: &Design,
        own: &OwnPages,
        brief: Brief<'_>,
        cancel: &Cancel,
    ) -> Result<Self> {
        let (template, chapters) =
            (&design.template, Chapter::all(brief.outline, &design.template));
        let (wanted, solutions) = (&template.parts, template.book.solutions);
        let has_puzzles = solutions != Solutions::Only;
        let text = |article: Article| Division::Text(article.into());
        let own_text = |articles: &[Arc<Article>]| {
            Vec::from_iter(articles.iter().cloned().map(Division::Text))
        };
        // A dedication or a motto has no heading, and stands before the contents.
        let untitled = own.front.iter().take_while(|article| article.listed().is_empty()).count();

        let mut parts = Vec::new();
        parts.extend(wanted.title_page.then_some(Division::Title));
        parts.extend(wanted.copyright_page.then_some(Division::Copyright));
        parts.extend(wanted.belongs_to.then_some(Division::BelongsTo));
        parts.extend(own_text(&own.front[..untitled]));
        parts.extend((wanted.contents && has_puzzles).then_some(Division::Contents));
        parts.extend(own_text(&own.front[untitled..]));
        if has_puzzles {
            let kinds = kinds_of(&chapters);
            if wanted.how_to_play {
                let opens_right =
                    !matches!(parts.last(), Some(Division::Contents | Division::Text(_)));
                parts.push(text(Article { opens_right, ..how_to_play::article(design, &kinds)? }));
                parts.extend(primers::article(design, &kinds)?.map(text));
            }
            if template.book.lessons {
                parts.push(text(lessons::article(design, &kinds, brief, cancel)?));
            }
            parts.extend((0..chapters.len()).map(Division::Puzzles));
            parts.extend(hints::article(design, &chapters, brief, cancel)?.map(text));
        }
        parts.extend((solutions != Solutions::None).then_some(Division::Solutions));
        parts.extend(own_text(&own.back));
        Ok(Self { chapters: chapters.into(), parts })
    }
}
