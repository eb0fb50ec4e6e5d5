//! All that can be refused of an output without touching a file.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::destination::{Place, Staging};
use super::encoder::{OutputEncoder, faces};
use super::layout::Layout;
use super::{Description, Target};
use crate::book::{Book, Outline, Pictures};
use crate::format::{Format, is_gzip};

const MAX_PICTURES: u64 = 20_000;

/// A target that has passed those checks.
pub struct Plan {
    pub target: Target,
    pub place: Place,
    pub cover: Option<Place>,
    pub book: Option<Book>,
    pub encoder: OutputEncoder,
    /// Lines for the closing summary.
    pub notes: Vec<String>,
}

impl Plan {
    pub fn new(target: Target, description: &Description, staging: &mut Staging) -> Result<Self> {
        let place = Place::of(target.path.as_deref())?;
        let mut outline = description.outline.clone();
        outline.groups.retain(|group| target.selection.takes(group.section.as_deref()));
        ensure!(!outline.groups.is_empty(), "its `split` or `sections` selects no puzzle");
        let layout = Layout::new(&target, &place, description, &outline)?;
        check_format(&target, &place, &layout, &outline)?;
        staging.claim(&place)?;

        let (name, mut notes, mut cover) = (name_of(target.path.as_ref()), Vec::new(), None);
        if let Some(path) = &target.cover {
            let claimed = claim_cover(path, staging);
            cover = Some(claimed.with_context(|| format!("its cover {}", path.display()))?);
            notes.push(format!("wrote {}: the cover", path.display()));
        }
        if let Some(variant) = layout.unstated_variant(&outline) {
            let advice = format!("read it with --variant {variant}");
            notes.push(format!("note: {name} does not name its variant; {advice}"));
        }
        let paginate = if description.estimated { Book::sketch } else { Book::plan };
        let book = || paginate(&target.book, layout.solutions, &outline, cover.is_some());
        let book = (layout.format == Format::Pdf).then(book).transpose()?;
        let pictures = layout.format.is_picture().then(|| Pictures::new(&target.book));
        let encoder = OutputEncoder { name, pictures: pictures.transpose()?, layout };
        Ok(Self { target, place, cover, book, encoder, notes })
    }

    pub fn needs_grade(&self, estimated: bool) -> bool {
        // Levels make the sections of a book that has no others.
        let book_needs = |book: &Book| estimated || book.needs_grades();
        self.encoder.layout.shows_grade() || self.book.as_ref().is_some_and(book_needs)
    }
}

fn name_of(path: Option<&PathBuf>) -> String {
    path.map_or("standard output".into(), |path| path.display().to_string())
}

/// Refuses a format that does not suit the target's name, its place or its count.
fn check_format(target: &Target, place: &Place, layout: &Layout, outline: &Outline) -> Result<()> {
    let format = layout.format;
    ensure!(
        !target.path.as_deref().is_some_and(is_gzip)
            || !(format.is_binary() || format.is_picture()),
        "`.gz` is for text formats, not for {format}; leave it out"
    );
    ensure!(
        !(format.is_binary() && place.is_terminal()),
        "{format} is not for a terminal; name a file with -o"
    );
    ensure!(
        target.cover.is_none() || format == Format::Pdf,
        "a cover needs a book; add -o book.pdf"
    );
    if format.is_picture() {
        ensure!(
            !place.is_stream() || outline.count() <= 1,
            "a stream holds one picture; name a file, such as -o puzzle.svg, to get one for each \
             puzzle"
        );
        let count = outline.count().saturating_mul(faces(layout.solutions).len() as u64);
        ensure!(
            count <= MAX_PICTURES,
            "{count} image files are more than the limit of {MAX_PICTURES}; ask for fewer puzzles"
        );
    }
    Ok(())
}

fn claim_cover(path: &Path, staging: &mut Staging) -> Result<Place> {
    ensure!(Format::of_path(path).is_none_or(|it| it == Format::Pdf), "a cover is a PDF");
    let place = Place::of(Some(path).filter(|path| path.as_os_str() != "-"))?;
    ensure!(!place.is_terminal(), "pdf is not for a terminal; name a file");
    staging.claim(&place).map(|()| place)
}
