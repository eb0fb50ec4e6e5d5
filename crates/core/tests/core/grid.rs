use sudoku_press_core::{Grid, Random, Shape, Size, Variant};

use crate::{full, kinds, some_of};

#[test]
fn grids_read_back_from_their_text() {
    let random = &mut Random::new(1);
    for (size, variant) in kinds() {
        let grid = some_of(&full(size, variant, random), size.cell_count() / 2, random);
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
        shape.peers::<4>(shape.cell(row, column).unwrap()).len()
    };
    assert_eq!(peers(Size::Nine, Variant::Classic, 0, 0), 20);
    assert_eq!(peers(Size::Six, Variant::Classic, 5, 5), 12);
    assert_eq!(peers(Size::Nine, Variant::Diagonal, 4, 4), 32);
    assert_eq!(peers(Size::Nine, Variant::Windoku, 3, 3), 24);
}
