//! The shape of a grid: what its fields say, or else what the options say.

use sudoku_press_common::Result;
use sudoku_press_common::internal::{Context, bail, ensure, option};
use sudoku_press_core::internal::prelude::*;
use sudoku_press_core::internal::rule_of;
use sudoku_press_core::{BoxSize, Kind, Shape, Size, Variant, VariantSet};

use super::ledger::Remark;
use crate::constraints::{self, StatedList};
use crate::field::Field;
use crate::layouts::{Overlap, cell_count};
use crate::read::options::Reading;
use crate::read::{symbols, values};

/// What is known of one grid.
pub struct Shaper<'a> {
    pub reading: &'a Reading,
    pub cells: &'a str,
    pub fields: &'a [(Field, &'a str)],
}

impl Shaper<'_> {
    fn stated(&self, field: Field) -> Option<&str> {
        values::stated(self.fields, field)
    }

    /// The shape, and what should be said of the way in which it was told.
    pub fn shape(&self) -> Result<(Shape, Option<Remark>)> {
        let (regions, listed) = (self.stated(Field::Regions), self.stated(Field::Constraints));
        let list = listed.map(StatedList::parse);
        let is_marked = matches!(list, Some(Ok(_)));
        let named = self.stated(Field::Variant).map(parse_variants).transpose()?;
        let assumed = self.reading.assumed.iter().copied().find(|&kind| {
            (cell_count(kind), kind.has_regions(), kind.has_markings())
                == (self.cells.len(), regions.is_some(), is_marked)
                && named.or(self.reading.options.variant).is_none()
        });
        let told = named.or(assumed.map(Kind::variants)).unwrap_or_else(|| self.asked_variants());
        let list = list.filter(|_| is_marked || constraints::are_needed_by(told));
        let markings = list.map(|list| list?.checked()).transpose()?;
        let (variants, remark) = match &markings {
            Some(markings) if named.is_none() => {
                let shown = constraints::with_rules_for(told, markings);
                (shown, (shown != told).then_some(Remark::VariantShown(shown)))
            }
            Some(_) => (told, None),
            None => {
                let has_rules = listed.is_some_and(|it| it.contains(|c: char| c.is_ascii_digit()));
                (told, has_rules.then(|| Remark::OtherRules(Field::Constraints.to_string())))
            }
        };
        let shape = self.unmarked(variants, assumed.and_then(Kind::unusual_box))?;
        match markings.filter(|it| !it.is_empty() || shape.kind().has_markings()) {
            Some(markings) => Ok((shape.with_constraints(markings)?, remark)),
            None if constraints::are_needed_by(variants) => bail!(
                "a {shape} needs its markings: a `constraints` field, or lines below its grid"
            ),
            None => Ok((shape, remark)),
        }
    }

    /// The variants that the options name, if the regions of a puzzle that names none overrule them.
    pub fn overruled(&self, shape: &Shape) -> Option<VariantSet> {
        self.reading.variant_beyond(shape.kind().variants()).filter(|_| {
            self.stated(Field::Regions).is_some() && self.stated(Field::Variant).is_none()
        })
    }

    /// The variants of a puzzle that names none.
    fn asked_variants(&self) -> VariantSet {
        let (asked, needs_map) =
            (self.reading.options.variant.unwrap_or_default(), self.reading.needs_maps());
        match (self.stated(Field::Regions).is_some(), needs_map) {
            (true, true) => asked,
            // Regions take the place of the layout and of the further houses that were asked for.
            (true, false) => {
                let is_kept = |it: &Variant| rule_of(*it).is_some_and(|rule| !rule.is_of_houses());
                asked.iter().filter(is_kept).chain([Variant::Jigsaw]).collect()
            }
            // Its map may follow.
            (false, true) if !constraints::are_needed_by(asked) => VariantSet::default(),
            (false, _) => match Overlap::of_count(self.cells.len()) {
                Some(overlap) if Overlap::among(asked).is_none() => asked.with(overlap.variant),
                _ => asked,
            },
        }
    }

    fn unmarked(&self, variants: VariantSet, assumed_box: Option<BoxSize>) -> Result<Shape> {
        let (size, states_size) = self.size(variants)?;
        let usual = Kind::new(size, variants)?;
        if usual.has_regions() {
            let regions = self.stated(Field::Regions);
            let regions =
                regions.context("a jigsaw needs a `regions` field, in JSON or a table")?;
            let shape = Shape::jigsaw_with_variants(&symbols::squeeze(regions), variants)?;
            ensure!(
                shape.size() == size,
                "the regions are those of a {shape}, and the puzzle is not"
            );
            return Ok(shape);
        }
        // Other people's `box` may be a number or a label.
        let stated_box = self.stated(Field::Box).and_then(|it| it.parse().ok());
        // A record of ours that states its kind has the usual boxes, unless it states others.
        let is_whole = states_size && self.stated(Field::Variant).is_some();
        let box_size = stated_box
            .filter(|it: &BoxSize| it.size() == size)
            .or(self.reading.options.box_size.filter(|_| !is_whole))
            .or(assumed_box);
        Ok(Shape::of(box_size.map_or(Ok(usual), |box_size| usual.with_box_size(box_size))?)?)
    }

    /// The size, and whether a field states it.
    fn size(&self, variants: VariantSet) -> Result<(Size, bool)> {
        let count = self.cells.len();
        let size = match (Overlap::among(variants), Overlap::of_count(count)) {
            // The grid's parser names a wrong count.
            (Some(_), _) if !symbols::is_ruined_number(self.cells) => Size::Nine,
            (None, Some(Overlap { variant, .. })) => {
                bail!("found {count} cells, as a {variant} has, where the variant is {variants}")
            }
            _ => symbols::size_of(self.cells)?,
        };
        // Other people's `size` may be 81 or 3, which says nothing against the grid.
        let stated = self.stated(Field::Size);
        let stated = stated.and_then(|it| it.split(['x', 'X', '×', '.', ',']).next()?.parse().ok());
        if let Some(other) = stated.or(self.reading.options.size).filter(|&it: &Size| it != size) {
            let source = stated.map_or(option("size"), |_| "its `size`".into());
            let count = self.cells.chars().count();
            bail!("found a grid of {count} cells, where {source} says {other}×{other}");
        }
        Ok((size, stated.is_some()))
    }
}

pub fn parse_variants(name: &str) -> Result<VariantSet> {
    let is_plain = ["standard", "normal", "regular"].iter().any(|it| it.eq_ignore_ascii_case(name));
    Ok(if is_plain { VariantSet::default() } else { name.parse()? })
}
