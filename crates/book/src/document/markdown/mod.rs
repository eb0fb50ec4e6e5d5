//! The maker's own pages, from Markdown.

mod centring;
mod slips;

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use percent_encoding::percent_decode_str;
use pulldown_cmark::{
    Event, HeadingLevel, LinkType, Options, Parser, Tag, TagEnd, TextMergeWithOffset,
};
use sudoku_press_common::internal::{Context, Says, TextFile, bail, ensure, quoted};
use sudoku_press_common::{Result, WarningKind};

use super::block::{Article, Block, Heading, HeadingRank, Inline, Paragraph, Tone};
use super::own_picture::OwnPicture;
use crate::geometry::Length;
use crate::layout::design::Design;
use crate::layout::text::{Align, TextSpan};
use crate::page::Style;
use crate::shelf::Shelf;

/// Each page sets the paragraphs on it anew, so one of many pages would be slow.
const MOST_CHARACTERS: usize = 20_000;
const MOST_LINES: usize = 300;
const DEEPEST: usize = 40;
/// The indent of a list or a quotation, the room in it for a marker, and the least space after
/// that, in ems.
const INDENT: f64 = 1.9;
const MARKER: f64 = 1.7;
const AFTER_MARKER: f64 = 0.28;
const PAGE_BREAKS: [&str; 2] = ["\\newpage", "\\pagebreak"];

pub fn read(path: &Path, design: &Design, shelf: &mut Shelf) -> Result<Article> {
    shelf.record(path);
    let file = TextFile::open(path)?;
    let mut reader = MarkdownReader {
        design,
        shelf,
        folder: path.parent().unwrap_or(Path::new("")),
        blocks: Vec::new(),
        spans: Vec::new(),
        open: Vec::new(),
        marker: None,
        picture: None,
        is_after_picture: false,
        is_centring: false,
    };
    let mut options = Options::ENABLE_TABLES;
    options.set(Options::ENABLE_YAML_STYLE_METADATA_BLOCKS, file.text.starts_with("---"));
    // Each slip, with the place where it is first made.
    let mut slips = BTreeMap::new();
    let events = Parser::new_ext(&file.text, options).into_offset_iter();
    for (event, range) in TextMergeWithOffset::new(events) {
        if let Some(advice) = slips::advice(&event).filter(|_| !reader.is_in_code()) {
            slips.entry(advice).or_insert(range.start);
        }
        reader.take(event).with_context(|| file.place(range.start))?;
    }
    let MarkdownReader { blocks, shelf, .. } = reader;
    let doubts = slips.into_iter().map(|(advice, at)| format!("{}: {advice}", file.place(at)));
    shelf.warnings.extend(doubts.map(|doubt| WarningKind::Doubtful.says(doubt)));
    let has_content = blocks.iter().any(|block| !matches!(block, Block::PageBreak));
    ensure!(has_content, "{} has nothing to print", file.name);
    Ok(Article { blocks, opens_right: true })
}

struct MarkdownReader<'a> {
    design: &'a Design,
    shelf: &'a mut Shelf,
    folder: &'a Path,
    blocks: Vec<Block>,
    /// The text of the block that is being read.
    spans: Vec<TextSpan>,
    /// All that has begun and not ended, from the outermost. A list holds its next number.
    open: Vec<Tag<'a>>,
    /// The bullet or the number of the item that has just begun.
    marker: Option<String>,
    /// The last picture and its caption, until it is known whether a width follows.
    picture: Option<(OwnPicture, Vec<TextSpan>)>,
    is_after_picture: bool,
    /// Whether an arrow has opened before a picture, and has yet to close.
    is_centring: bool,
}

impl<'a> MarkdownReader<'a> {
    fn is_in_code(&self) -> bool {
        matches!(self.open.last(), Some(Tag::CodeBlock(_) | Tag::MetadataBlock(_)))
    }

    fn take(&mut self, mut event: Event<'a>) -> Result<()> {
        if std::mem::take(&mut self.is_after_picture) {
            event = self.finish_picture(event)?;
        }
        match event {
            Event::Start(tag) => self.start(tag)?,
            Event::End(tag) => self.end(tag)?,
            Event::Text(_) if matches!(self.open.last(), Some(Tag::MetadataBlock(_))) => {}
            Event::Text(text) if PAGE_BREAKS.contains(&text.trim()) && !self.is_in_code() => {
                self.finish_text(false)?;
                self.blocks.push(Block::PageBreak);
            }
            Event::Text(text) | Event::Code(text) | Event::Html(text) | Event::InlineHtml(text) => {
                self.add(&text);
            }
            // Centred lines are each a line, as in a dedication.
            Event::SoftBreak if centring::opens(&self.spans) && centring::closes(&self.spans) => {
                self.add("\n");
            }
            Event::SoftBreak => self.add(" "),
            Event::HardBreak => self.add("\n"),
            Event::Rule => {
                self.finish_text(false)?;
                self.blocks.push(Block::Rule);
            }
            Event::InlineMath(_)
            | Event::DisplayMath(_)
            | Event::FootnoteReference(_)
            | Event::TaskListMarker(_) => {}
        }
        Ok(())
    }

    fn start(&mut self, tag: Tag<'a>) -> Result<()> {
        if !matches!(tag, Tag::Emphasis | Tag::Strong | Tag::Link { .. }) {
            self.finish_text(matches!(tag, Tag::Image { .. }))?;
        }
        if matches!(tag, Tag::Image { .. } | Tag::List(_)) {
            self.finish_marker()?;
        }
        match &tag {
            Tag::Table(_) => {
                bail!("a table cannot be printed; write it as a list, or as a picture")
            }
            Tag::Item => {
                let number = match self.open.last_mut() {
                    Some(Tag::List(Some(next))) => Some(std::mem::replace(next, *next + 1)),
                    _ => None,
                };
                self.marker = Some(number.map_or("•".to_owned(), |number| format!("{number}.")));
            }
            Tag::Image { dest_url, .. } => {
                ensure!(self.picture.is_none(), "a picture cannot be in the caption of another");
                ensure!(
                    !dest_url.contains("://")
                        && !dest_url.starts_with("//")
                        && !dest_url.starts_with("data:"),
                    "{} is never fetched; save the picture, and give its path",
                    quoted(dest_url)
                );
                let path = self.folder.join(&*percent_decode_str(dest_url).decode_utf8_lossy());
                self.picture =
                    Some((OwnPicture { art: self.shelf.picture(&path)?, width: None }, Vec::new()));
            }
            Tag::Strong if !self.design.fonts.has_bold() => self.design.doubt("bold", || {
                "bold text is printed plain; name a `bold` font under [type] in the template".into()
            }),
            _ => {}
        }
        ensure!(
            self.open.len() < DEEPEST,
            "lists, quotations and emphasis go at most {DEEPEST} deep"
        );
        self.open.push(tag);
        Ok(())
    }

    fn end(&mut self, tag: TagEnd) -> Result<()> {
        match (tag, self.open.last()) {
            (TagEnd::Emphasis | TagEnd::Strong, _) => {}
            // On paper, an address that is not shown is lost.
            (TagEnd::Link, Some(Tag::Link { link_type, dest_url, .. })) => {
                let is_shown = matches!(link_type, LinkType::Autolink | LinkType::Email)
                    || self.spans.last().is_some_and(|last| last.text.ends_with(&**dest_url));
                if !is_shown && !dest_url.is_empty() {
                    self.add(&format!(" ({dest_url})"));
                }
            }
            (TagEnd::Image, _) => {
                let caption = std::mem::take(&mut self.spans);
                self.picture = self.picture.take().map(|(picture, _)| (picture, caption));
                self.is_after_picture = true;
            }
            _ => {
                self.finish_text(false)?;
                self.finish_marker()?;
            }
        }
        self.open.pop();
        Ok(())
    }

    /// Adds the picture, with the `{width=…}` that `next` may start with, and gives the rest of that.
    fn finish_picture(&mut self, mut next: Event<'a>) -> Result<Event<'a>> {
        let Some((mut picture, caption)) = self.picture.take() else { return Ok(next) };
        if let Event::Text(text) = &next
            && let Some((inside, rest)) = text.strip_prefix('{').and_then(|it| it.split_once('}'))
        {
            let width =
                inside.trim().strip_prefix("width").and_then(|it| it.trim().strip_prefix('='));
            picture.width = Some(width.unwrap_or(inside).trim().trim_matches('"').parse()?);
            next = Event::Text(rest.to_owned().into());
        }
        let mut blocks = vec![Block::Figure(Arc::new(picture))];
        if !caption.is_empty() {
            self.check(&caption)?;
            let inlines = caption.into_iter().map(Inline::Text).collect();
            blocks.push(Block::Paragraph(Paragraph {
                inlines,
                tone: Tone::Caption,
                align: Align::Centre,
                ..Paragraph::default()
            }));
        }
        self.blocks.push(Block::Together(blocks));
        Ok(next)
    }

    fn add(&mut self, text: &str) {
        let is_within = |wanted: fn(&Tag) -> bool| self.open.iter().any(wanted);
        self.spans.push(TextSpan {
            is_bold: is_within(|tag| matches!(tag, Tag::Strong)),
            is_italic: is_within(|tag| matches!(tag, Tag::Emphasis)),
            ..TextSpan::plain(text)
        });
    }

    /// Makes a block of the text so far, which ends its paragraph unless a picture follows.
    fn finish_text(&mut self, picture_follows: bool) -> Result<()> {
        let mut spans = std::mem::take(&mut self.spans);
        let is_centred = (self.is_centring || centring::opens(&spans))
            && (picture_follows || centring::closes(&spans));
        self.is_centring = is_centred && picture_follows;
        centring::trim_lines(&mut spans, is_centred);
        if spans.iter().all(|span| span.text.trim().is_empty()) {
            return Ok(());
        }
        self.check(&spans)?;
        let align = if is_centred { Align::Centre } else { Align::Start };
        let rank = self.open.iter().find_map(|tag| match tag {
            Tag::Heading { level: HeadingLevel::H1, .. } => Some(HeadingRank::Title),
            Tag::Heading { level: HeadingLevel::H2, .. } => Some(HeadingRank::Section),
            Tag::Heading { .. } => Some(HeadingRank::Minor),
            _ => None,
        });
        let Some(rank) = rank else { return self.add_paragraph(spans, align) };
        spans.splice(0..0, self.marker.take().map(|marker| TextSpan::plain(marker + " ")));
        self.blocks.push(Block::Heading(Heading { rank, spans, align }));
        Ok(())
    }

    /// Prints the marker of an item that does not start with words.
    fn finish_marker(&mut self) -> Result<()> {
        if self.marker.is_some() { self.add_paragraph(Vec::new(), Align::Start) } else { Ok(()) }
    }

    fn add_paragraph(&mut self, spans: Vec<TextSpan>, align: Align) -> Result<()> {
        let is_indent =
            |tag: &&Tag| matches!(tag, Tag::Item | Tag::BlockQuote(_) | Tag::CodeBlock(_));
        let mut indent = self.open.iter().filter(is_indent).count() as f64 * INDENT;
        let mut marker = None;
        if let Some(text) = self.marker.take() {
            let ems =
                self.design.line(&text, Style::regular(Length::points(1.0)))?.width().in_points();
            let width = MARKER.max(ems + AFTER_MARKER);
            (indent, marker) =
                (indent + width - MARKER, Some((Inline::Text(TextSpan::plain(text)), width)));
        }
        // The items of a list without empty lines have no paragraphs of their own.
        let tone = if self.open.last() == Some(&Tag::Item) { Tone::Tight } else { Tone::Body };
        let inlines = spans.into_iter().map(Inline::Text).collect();
        self.blocks.push(Block::Paragraph(Paragraph { inlines, tone, align, indent, marker }));
        Ok(())
    }

    /// Refuses what cannot be set, while its line is still known.
    fn check(&self, spans: &[TextSpan]) -> Result<()> {
        let characters = || spans.iter().flat_map(|span| span.text.chars());
        ensure!(
            characters().count() <= MOST_CHARACTERS
                && characters().filter(|&it| it == '\n').count() <= MOST_LINES,
            "this paragraph is past the limit of 20,000 characters or 300 lines; part it with empty \
             lines"
        );
        let template = &self.design.template;
        self.design
            .wrap_spans(spans, Style::regular(template.typeface.text_size), template.page.width)
            .map(drop)
    }
}
