//! The maker's own pages, from Markdown.

use std::path::Path;
use std::sync::Arc;

use percent_encoding::percent_decode_str;
use pulldown_cmark::{Event, HeadingLevel, LinkType, Options, Parser, Tag, TagEnd};
use sudoku_press_common::internal::{Context, TextFile, bail, ensure, quoted};
use sudoku_press_common::{Result, WarningKind};

use super::block::{Article, Block, Heading, HeadingRank, Inline, Paragraph, Tone};
use super::own_picture::OwnPicture;
use crate::layout::design::Design;
use crate::layout::text::{Align, TextSpan};
use crate::page::Style;
use crate::shelf::Shelf;

/// Each page sets the paragraphs on it anew, so one of many pages would be slow.
const LONGEST_PARAGRAPH: usize = 20_000;
const DEEPEST: usize = 40;
/// The indent of a list or a quotation, in ems.
const INDENT: f64 = 1.6;
/// What stands before and after centred text.
const CENTRED: [&str; 2] = ["->", "<-"];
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
    };
    let mut html_at = None;
    let events = Parser::new_ext(&file.text, Options::ENABLE_TABLES).into_offset_iter();
    for (event, range) in pulldown_cmark::TextMergeWithOffset::new(events) {
        html_at = html_at
            .or(matches!(event, Event::Html(_) | Event::InlineHtml(_)).then_some(range.start));
        reader.take(event).with_context(|| file.place(range.start))?;
    }
    let MarkdownReader { blocks, shelf, .. } = reader;
    shelf.warnings.extend(html_at.map(|at| {
        let advice = "HTML is printed as it stands; write `-> text <-` to centre, and `\\newpage` for a new page";
        WarningKind::Doubtful.says(format!("{}: {advice}", file.place(at)))
    }));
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
}

impl<'a> MarkdownReader<'a> {
    fn take(&mut self, event: Event<'a>) -> Result<()> {
        let mut event = event;
        if std::mem::take(&mut self.is_after_picture) {
            event = self.finish_picture(event)?;
        }
        match event {
            Event::Start(tag) => self.start(tag)?,
            Event::End(tag) => self.end(tag)?,
            Event::Text(text) | Event::Code(text) | Event::Html(text) | Event::InlineHtml(text) => {
                self.add(&text);
            }
            // Centred lines are each a line, as in a dedication.
            Event::SoftBreak if self.is_centred() => self.add("\n"),
            Event::SoftBreak => self.add(" "),
            Event::HardBreak => self.add("\n"),
            Event::Rule => {
                self.finish_text()?;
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
            self.finish_text()?;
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
                    || self.ends_with(dest_url);
                if !is_shown && !dest_url.is_empty() {
                    self.add(&format!(" ({dest_url})"));
                }
            }
            (TagEnd::Image, _) => {
                let caption = std::mem::take(&mut self.spans);
                self.picture = self.picture.take().map(|(picture, _)| (picture, caption));
                self.is_after_picture = true;
            }
            _ => self.finish_text()?,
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

    fn ends_with(&self, end: &str) -> bool {
        self.spans.last().is_some_and(|last| last.text.trim_end().ends_with(end))
    }

    fn is_centred(&self) -> bool {
        let starts =
            self.spans.first().is_some_and(|it| it.text.trim_start().starts_with(CENTRED[0]));
        starts && self.ends_with(CENTRED[1])
    }

    /// Makes a block of the text so far, if there is any.
    fn finish_text(&mut self) -> Result<()> {
        let is_centred = self.is_centred();
        let text = String::from_iter(self.spans.iter().map(|span| &*span.text)).trim().to_owned();
        let mut spans = std::mem::take(&mut self.spans);
        if PAGE_BREAKS.contains(&&*text) {
            self.blocks.push(Block::PageBreak);
            return Ok(());
        }
        trim_lines(&mut spans, if is_centred { CENTRED } else { ["", ""] });
        // Arrows around a picture are all that is left of its paragraph.
        if text.is_empty() || CENTRED.contains(&&*text) {
            return Ok(());
        }
        self.check(&spans)?;
        let align = if is_centred { Align::Centre } else { Align::Start };
        let level = self.open.iter().find_map(|tag| match tag {
            Tag::Heading { level, .. } => Some(*level),
            _ => None,
        });
        self.blocks.push(match level {
            Some(HeadingLevel::H1) => {
                Block::Heading(Heading { rank: HeadingRank::Title, spans, align })
            }
            Some(HeadingLevel::H2) => {
                Block::Heading(Heading { rank: HeadingRank::Section, spans, align })
            }
            Some(_) => Block::Heading(Heading { rank: HeadingRank::Minor, spans, align }),
            None => {
                let is_indent =
                    |tag: &&Tag| matches!(tag, Tag::Item | Tag::BlockQuote(_) | Tag::CodeBlock(_));
                Block::Paragraph(Paragraph {
                    inlines: spans.into_iter().map(Inline::Text).collect(),
                    // The items of a list without empty lines have no paragraphs of their own.
                    tone: if self.open.last() == Some(&Tag::Item) {
                        Tone::Tight
                    } else {
                        Tone::Body
                    },
                    align,
                    indent: self.open.iter().filter(is_indent).count() as f64 * INDENT,
                    marker: self
                        .marker
                        .take()
                        .map(|it| (Inline::Text(TextSpan::plain(it)), INDENT * 0.9)),
                })
            }
        });
        Ok(())
    }

    /// Refuses what cannot be set, while its line is still known.
    fn check(&self, spans: &[TextSpan]) -> Result<()> {
        ensure!(
            spans.iter().map(|span| span.text.chars().count()).sum::<usize>() <= LONGEST_PARAGRAPH,
            "this paragraph has more than the limit of 20,000 characters; part it with empty lines"
        );
        let Self { design, .. } = self;
        design
            .wrap_spans(
                spans,
                Style::regular(design.template.typeface.text_size),
                design.template.page.width,
            )
            .map(drop)
    }
}

/// Takes spaces from both ends of the text, and `marks` from the ends of each of its lines.
fn trim_lines(spans: &mut [TextSpan], [before, after]: [&str; 2]) {
    let is_feed = |span: &TextSpan| span.text == "\n";
    for line in spans.split_mut(is_feed) {
        if let Some(first) = line.first_mut() {
            let text = first.text.trim_start();
            first.text = text.strip_prefix(before).unwrap_or(text).trim_start().to_owned();
        }
        if let Some(last) = line.last_mut() {
            let text = last.text.trim_end();
            last.text = text.strip_suffix(after).unwrap_or(text).trim_end().to_owned();
        }
    }
}
