//! Drawing pages as PDF.
//!
//! Fonts are read and mapped by printpdf, and objects are written by lopdf, which printpdf builds
//! on. printpdf's own serializer is never called: it would hold every page in memory, and link
//! Adobe's colour profile, with its licence terms, into the program.

mod content;
mod fonts;
mod images;
mod objects;
mod standard;

use content::Operators;
use fonts::Subsets;
use images::Images;
use jiff::civil::Date;
use lopdf::xref::XrefType;
use lopdf::{Dictionary, Document, Object, ObjectId, StringFormat, dictionary, text_string};
use objects::{Compressor, real};
use sha2::{Digest, Sha256};
use sudoku_press_common::internal::Context;
use sudoku_press_common::{Result, Warning};
use unicode_normalization::UnicodeNormalization;

use crate::colour::ColourModel;
use crate::font::Fonts;
use crate::geometry::Rect;
use crate::impose::Imposition;
use crate::page::{Folio, Page};

/// A PDF in the making. A side is compressed as it is added, so memory grows with the file alone.
pub struct Pdf<'a> {
    document: Document,
    imposition: &'a Imposition,
    fonts: Subsets<'a>,
    images: Images,
    compressor: Compressor,
    catalog: Dictionary,
    info: Dictionary,
    tree: ObjectId,
    resources: ObjectId,
    /// Numbered in advance, so that a link can lead to a later side.
    sides: Vec<ObjectId>,
    /// Of all that is drawn; it becomes the file's identifier.
    hash: Sha256,
}

impl<'a> Pdf<'a> {
    pub fn new(fonts: &'a Fonts, imposition: &'a Imposition, model: ColourModel) -> Self {
        let mut document = Document::with_version("1.4");
        document.reference_table.cross_reference_type = XrefType::CrossReferenceTable;
        let (tree, resources) = (document.new_object_id(), document.new_object_id());
        let sides = imposition.sides().map(|_| document.new_object_id()).collect();
        let catalog = dictionary! { "Type" => "Catalog", "Pages" => tree };
        let (fonts, hash) = (Subsets::new(fonts), Sha256::new());
        let (images, info) = (Images::new(model), Dictionary::new());
        let compressor = Compressor::new();
        Self {
            document,
            imposition,
            fonts,
            images,
            compressor,
            catalog,
            info,
            tree,
            resources,
            sides,
            hash,
        }
    }

    /// Draws the `pages` that share one side of paper.
    pub fn add_side(&mut self, pages: &[(Folio, Page)]) -> Result<()> {
        let &(first, _) = pages.first().context("a side of paper needs a page")?;
        let paper = self.imposition.paper();
        let mut content = Operators::new(&mut self.fonts, &mut self.images, paper.height);
        for (folio, page) in pages {
            content.draw(page, self.imposition.origin(*folio))?;
        }
        let content = content.finish();
        let stream = self.compressor.stream(Dictionary::new(), &content)?;
        self.hash.update(&stream.content);

        let mut side = dictionary! {
            "Type" => "Page",
            "Parent" => self.tree,
            "Resources" => self.resources,
            "Contents" => self.document.add_object(stream),
            "MediaBox" => self.corners(paper),
            "BleedBox" => self.corners(paper),
            "TrimBox" => self.corners(self.imposition.trim(first)),
        };
        let links = Vec::from_iter(pages.iter().flat_map(|(folio, page)| self.links(*folio, page)));
        if !links.is_empty() {
            // The standard wants each annotation to be an object of its own.
            let links =
                Vec::from_iter(links.into_iter().map(|it| self.document.add_object(it).into()));
            side.set("Annots", links);
        }
        self.document.set_object(self.side(first), side);
        Ok(())
    }

    /// States the title and the author as metadata.
    pub fn name(&mut self, title: &str, author: &str) {
        self.info.set("Title", text(title));
        if !author.is_empty() {
            self.info.set("Author", text(author));
        }
    }

    /// Declares the file to be PDF/X-1a:2001, made on `date`. It needs a name, and has no links or RGB.
    pub fn declare_standard(&mut self, date: Date) {
        self.document.version = standard::VERSION.to_owned();
        standard::declare(&mut self.info, date);
        self.catalog.set("OutputIntents", standard::output_intents());
    }

    /// Adds what helps on a screen: bookmarks, and settings for printing.
    pub fn add_navigation(&mut self, bookmarks: &[(&str, Folio)]) {
        let root = self.document.new_object_id();
        let ids: Vec<_> = bookmarks.iter().map(|_| self.document.new_object_id()).collect();
        for (index, &(title, folio)) in bookmarks.iter().enumerate() {
            let mut bookmark = dictionary! {
                "Title" => text(title),
                "Parent" => root,
                "Dest" => self.destination(folio),
            };
            for (key, neighbour) in [("Prev", index.wrapping_sub(1)), ("Next", index + 1)] {
                if let Some(&id) = ids.get(neighbour) {
                    bookmark.set(key, id);
                }
            }
            self.document.set_object(ids[index], bookmark);
        }
        let mut outlines = dictionary! { "Type" => "Outlines", "Count" => ids.len() as i64 };
        if let (Some(&first), Some(&last)) = (ids.first(), ids.last()) {
            outlines.set("First", first);
            outlines.set("Last", last);
        }
        self.document.set_object(root, outlines);
        self.catalog.set("Outlines", root);

        let mut preferences = dictionary! { "DisplayDocTitle" => true };
        if self.imposition.booklet {
            preferences.set("Duplex", "DuplexFlipShortEdge");
            preferences.set("PrintScaling", "None");
            self.document.version = "1.7".to_owned();
        }
        self.catalog.set("ViewerPreferences", preferences);
        if self.imposition.facing {
            self.catalog.set("PageLayout", "TwoColumnRight");
        }
    }

    /// The file. Characters that a built-in font had to show are added to `warnings`.
    pub fn finish(self, warnings: &mut Vec<Warning>) -> Result<Vec<u8>> {
        let Self {
            mut document,
            fonts,
            images,
            catalog,
            info,
            tree,
            resources,
            sides,
            mut hash,
            ..
        } = self;
        warnings.extend(fonts.stand_ins());
        images.contents().for_each(|bytes| hash.update(bytes));
        let mut named = dictionary! { "Font" => fonts.embed(&mut document)? };
        let images = images.embed(&mut document);
        if !images.is_empty() {
            named.set("XObject", images);
        }
        document.set_object(resources, named);
        if !info.is_empty() {
            let info = document.add_object(info);
            document.trailer.set("Info", info);
        }
        let count = sides.len() as i64;
        let kids: Vec<Object> = sides.into_iter().map(Object::from).collect();
        document
            .set_object(tree, dictionary! { "Type" => "Pages", "Count" => count, "Kids" => kids });
        let root = document.add_object(catalog);
        document.trailer.set("Root", root);
        let id = Object::String(hash.finalize()[..16].to_vec(), StringFormat::Hexadecimal);
        document.trailer.set("ID", vec![id.clone(), id]);
        let mut bytes = Vec::new();
        document.save_to(&mut bytes)?;
        Ok(bytes)
    }

    fn links(&self, folio: Folio, page: &Page) -> impl Iterator<Item = Dictionary> {
        page.links.iter().map(move |link| {
            let area = link.area.moved(self.imposition.origin(folio));
            dictionary! {
                "Type" => "Annot",
                "Subtype" => "Link",
                "Rect" => self.corners(area),
                "Border" => vec![Object::Integer(0); 3],
                "Dest" => self.destination(link.target),
            }
        })
    }

    fn side(&self, folio: Folio) -> ObjectId {
        self.sides[self.imposition.side_of(folio)]
    }

    fn destination(&self, folio: Folio) -> Vec<Object> {
        vec![self.side(folio).into(), "Fit".into()]
    }

    /// The lower left and upper right corners of `area`, with y upwards.
    fn corners(&self, area: Rect) -> Vec<Object> {
        let height = self.imposition.paper().height;
        [area.left, height - area.bottom(), area.right(), height - area.top]
            .map(|it| real(it.in_points()))
            .to_vec()
    }
}

/// A string for a reader's title bar or sidebar: on one line, and in composed form.
fn text(text: &str) -> Object {
    text_string(&text.split_whitespace().collect::<Vec<_>>().join(" ").nfc().collect::<String>())
}
