//! The words of the copyright page.

use sudoku_press_common::Result;

use super::design::Design;
use super::text::TextBox;
use crate::geometry::Length;
use crate::page::Style;
use crate::template::Template;

impl Design {
    /// All that follows the title, with empty lines between its groups.
    pub fn notice_text(&self) -> String {
        let Template { book, words, .. } = &self.template;
        let stated = |text: &str| Some(text.trim().to_owned()).filter(|text| !text.is_empty());
        // A line that has a year of its own gets no other.
        let year = book.published.filter(|_| !words.copyright.bare().contains(char::is_numeric));
        let year = year.map(|date| format!("{} ", date.first_day().year())).unwrap_or_default();
        let owner = stated(&book.author).or(stated(&book.publisher));
        let owner = owner.map(|owner| words.copyright.fill([&(year + &owner)]));
        let edition = stated(&book.edition)
            .map(|it| if it.parse::<u32>().is_ok() { words.edition.fill([&it]) } else { it });
        let groups = [
            vec![owner, stated(&words.rights)],
            vec![
                stated(&book.publisher).map(|it| words.publisher.fill([&it])),
                edition,
                book.published.map(|it| words.published(it)),
            ],
            vec![book.isbn.as_ref().map(|isbn| words.isbn.fill([isbn]))],
        ];
        let groups = groups.map(|lines| Vec::from_iter(lines.into_iter().flatten()).join("\n"));
        Vec::from_iter(groups.into_iter().filter(|group| !group.is_empty())).join("\n\n")
    }

    /// The title and that text, in lines of `width`.
    pub fn notice(&self, width: Length) -> Result<[TextBox; 2]> {
        let size = self.template.typeface.small_size;
        let title = self.wrap(&self.template.book.title, Style::bold(size), width)?;
        Ok([title, self.wrap(&self.notice_text(), Style::regular(size), width)?])
    }
}
