use std::collections::HashSet;

use sudoku_press_core::internal::prelude::*;
use sudoku_press_core::internal::{MOST_CANDIDATES, MOST_HOUSES_OF_A_CELL, Wide, Width};
use sudoku_press_core::{BoxSize, Grid, Kind, Random, Shape, Size, Variant};

use crate::{full, kinds, some_of};

#[test]
fn grids_read_back_from_their_text() {
    let random = &mut Random::new(1);
    for kind in kinds() {
        let grid = some_of(&full(kind, random), kind.size().cell_count() / 2, random);
        let text = grid.to_string();
        let other_style = text.replace('.', "0").to_lowercase();
        assert_eq!(Grid::parse(grid.shape().clone(), &other_style).unwrap(), grid);
        assert_eq!(grid.clues().count(), text.chars().filter(|&symbol| symbol != '.').count());
        if let Some(regions) = grid.shape().regions() {
            assert_eq!(&Shape::jigsaw(&regions).unwrap(), grid.shape());
        }
    }
}

#[test]
fn errors_name_the_cell_and_the_cause() {
    let error = |text: &str| text.parse::<Grid>().unwrap_err().to_string();
    assert_eq!(error("....5..........."), "`5` at r2c1 is not a digit of a 4×4 grid");
    assert_eq!(error("..............é."), "`é` at r4c3 is not a digit of a 4×4 grid");
    assert!(error("123").starts_with("found 3 cells"));
    let region = Shape::jigsaw("aaaaabbbccccdddd").unwrap_err().to_string();
    assert_eq!(region, "region `a` has 5 of the cells, where each needs 4");
    assert!(Shape::new(Size::Six, Variant::Windoku).is_err());
}

#[test]
fn cells_have_the_known_number_of_peers() {
    let peers = |size, variant, row, column| {
        let shape = Shape::new(size, variant).unwrap();
        shape.tables().peers::<Wide>(shape.cell(row, column).unwrap()).len()
    };
    assert_eq!(peers(Size::Nine, Variant::Classic, 0, 0), 20);
    assert_eq!(peers(Size::Six, Variant::Classic, 5, 5), 12);
    assert_eq!(peers(Size::Nine, Variant::Diagonal, 4, 4), 32);
    assert_eq!(peers(Size::Nine, Variant::Windoku, 3, 3), 24);
}

#[test]
fn line_breaks_spacing_and_the_usual_blanks_read_alike() {
    let clean: Grid = "1.....2..3.....4".parse().unwrap();
    for text in [
        "1...\n..2.\n.3..\n...4\n",
        "1 0 0 0\r\n0 0 2 0\r\n0 3 0 0\r\n0 0 0 4",
        " 1___ **2* x3XX -?-4\t",
        "1   \n  2 \n 3  \n   4\n",
    ] {
        assert_eq!(text.parse().as_ref(), Ok(&clean), "{text}");
        assert_eq!(Grid::parse(clean.shape().clone(), text).as_ref(), Ok(&clean), "{text}");
    }
    // Without its spaces, this 9×9 has the 36 cells of a 6×6.
    let spaced = "1 2 3 4  ".repeat(9).parse::<Grid>().unwrap();
    assert_eq!((spaced.shape().size(), spaced.clue_count()), (Size::Nine, 36));
    assert!("1...\n..2.\n.3.\n...4".parse::<Grid>().is_err());
}

#[test]
fn grids_of_other_kinds_or_regions_are_other_keys() {
    let empty = |kind| Grid::empty(full(kind, &mut Random::new(1)).shape().clone());
    let twice = kinds().into_iter().chain(kinds()).map(empty);
    assert_eq!(twice.collect::<HashSet<_>>().len(), kinds().len());
}

#[test]
fn boxes_must_suit_the_size_and_the_variant() {
    let tall: BoxSize = "3×2".parse().unwrap();
    let error = |size, variant| Kind::new(size, variant).unwrap().with_box_size(tall).unwrap_err();
    assert!(error(Size::Nine, Variant::Classic).to_string().ends_with("those are for size 6"));
    assert!(error(Size::Six, Variant::Jigsaw).to_string().starts_with("a jigsaw has no boxes"));
    for text in ["", "3", "1x6", "5x5", "3x-2", "18446744073709551615x2"] {
        assert!(text.parse::<BoxSize>().is_err(), "{text}");
    }
    let shape =
        Shape::of(Kind::new(Size::Six, Variant::Classic).unwrap().with_box_size(tall).unwrap());
    let cells = shape.unwrap().houses()[1].cells().iter().map(|it| it.index()).collect::<Vec<_>>();
    assert_eq!(cells, [2, 3, 8, 9, 14, 15]);
}

#[test]
fn every_layout_fits_the_model_with_all_its_rules() {
    let shape = Shape::new(Size::Nine, Variant::Samurai).unwrap();
    assert_eq!((shape.cells().len(), shape.houses().len()), (369, 131));
    let last = shape.cells().last().unwrap();
    assert_eq!((shape.cell_name(last), shape.cell(0, 9)), ("r21c21".into(), None));
    assert_eq!(shape.houses_of(shape.cell(7, 7).unwrap()).count(), 5);

    for layout in kinds().into_iter().filter(|kind| kind.is_overlapping()) {
        let variants = layout.variants().with(Variant::Diagonal).with(Variant::Windoku);
        let shape = Shape::of(Kind::new(Size::Nine, variants).unwrap()).unwrap();
        assert!(Wide::holds(shape.cells().len(), shape.houses().len()), "{shape}");
        assert!(9 * shape.cells().len() <= MOST_CANDIDATES, "{shape}");
        assert!(
            shape.cells().all(|it| shape.houses_of(it).count() <= MOST_HOUSES_OF_A_CELL),
            "{shape}"
        );
    }
}
