//! The feature `serde`.

use std::fmt::Debug;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{from_value, json, to_value};
use sudoku_press_puzzle::{
    Cell, Digit, Generator, Grid, Hint, Kind, Level, Position, Puzzle, Rating, Request, Size,
    Variant,
};

#[track_caller]
fn assert_returns<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: T) {
    assert_eq!(from_value::<T>(to_value(&value).unwrap()).unwrap(), value);
}

#[test]
fn a_game_of_any_kind_comes_back_whole() {
    for (variant, box_size) in [(Variant::Jigsaw, None), (Variant::Diagonal, "3x2".parse().ok())] {
        let mut request = Request::at(Level::Hard);
        (request.size, request.variant, request.box_size) = (Size::Six, variant, box_size);
        let puzzle = Generator::new(&request, 1).unwrap().puzzle(0).unwrap();
        assert_returns((request, puzzle.grade(), puzzle.grid().id(), Size::Six.digits()));
        let mut position = Position::from(puzzle);
        while let Hint::Step(step) = position.hint() {
            position.apply(&step).unwrap();
            assert_returns(position.clone());
        }
    }
}

#[test]
fn values_are_stored_in_plain_words() {
    let puzzle: Grid = "123.3.1.2..34.2.".parse().unwrap();
    let kind = json!({"size": "4", "variant": "classic", "box": "2x2"});
    let grid = json!({"shape": {"kind": kind, "regions": null}, "cells": "123.3.1.2..34.2."});
    assert_eq!(to_value(&puzzle).unwrap(), grid);
    let Hint::Step(step) = Position::new(&puzzle).unwrap().hint() else { panic!() };
    let parts = to_value((step.technique(), step.rating(), step.placement())).unwrap();
    assert_eq!(parts, json!(["hidden-single", 1.0, {"cell": 5, "digit": 4}]));
}

#[test]
fn what_no_constructor_would_make_is_refused() {
    let shape = json!({"kind": {"size": "4", "variant": "classic"}});
    let grid = |cells| json!({"shape": shape, "cells": cells});
    let moves = json!([{"place": {"cell": 0, "digit": 2}}]);
    assert!(from_value::<Puzzle>(grid("1.....2..3.....4")).is_ok());
    assert!(from_value::<Puzzle>(grid("1...............")).is_err());
    assert!(
        from_value::<Position>(json!({"puzzle": grid("1.....2..3.....4"), "moves": moves}))
            .is_err()
    );
    assert!(from_value::<Kind>(json!({"size": "6", "variant": "windoku"})).is_err());
    assert!(from_value::<Cell>(json!(384)).is_err() && from_value::<Digit>(json!(17)).is_err());
    assert!(from_value::<Rating>(json!(3.25)).is_err());
}
