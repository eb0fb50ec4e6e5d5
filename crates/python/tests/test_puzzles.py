"""`solve`, `rate`, `explain` and `Position`."""

import copy
import pickle
from typing import Any

import numpy as np
import pytest
import sudoku_press as sp
from support import CLASH, OPEN, SMALL, X_WING, printed


@pytest.mark.parametrize("name", ["solve", "rate", "explain"])
@pytest.mark.parametrize("puzzle", [SMALL, X_WING, X_WING.replace(".", "0")])
def test_a_record_is_the_commands(name: str, puzzle: str) -> None:
    [expected] = printed(name, puzzle)
    assert list(getattr(sp, name)(puzzle).items()) == list(expected.items())


def test_the_short_cut_of_solve_changes_nothing() -> None:
    for record in sp.generate(count=100, difficulty="any", seed=1):
        for text in (
            record["puzzle"] + "\r\n",
            record["solution"],
            record["puzzle"].replace(".", "0"),
        ):
            assert sp.solve(text) == sp.solve(text, blank=".")


@pytest.mark.parametrize("variant", ["killer", "samurai", "jigsaw", "anti-knight+thermo", "kropki"])
def test_a_record_of_a_variant_goes_in(variant: str) -> None:
    [record] = sp.generate(variant=variant, seed=2)
    assert sp.solve(record)["solution"] == record["solution"]
    assert sp.rate(record) == record
    position, steps = pickle.loads(pickle.dumps(sp.Position(record))), []
    while step := position.hint():
        steps.append(step)
        for it in step["placements"]:
            position.place(**it)
        for it in step["eliminations"]:
            position.eliminate(**it)
    assert position.is_solved and position.grid == record["solution"]
    assert sp.explain(record) == {**record, "steps": steps}


def test_a_puzzle_comes_in_many_forms() -> None:
    digits = np.array([int(it) for it in X_WING.replace(".", "0")], np.uint8)
    rows = "\n".join(X_WING[at : at + 9] for at in range(0, 81, 9))
    link = sp.rate(X_WING, fields=["link"])["link"]
    forms: list[Any] = [digits, digits.reshape(9, 9), digits.tolist(), rows, link, {"quiz": digits}]
    forms.append({"puzzle": X_WING, "rating": float("nan"), "index": np.int64(1)})
    assert [sp.solve(it) for it in forms] == [sp.solve(X_WING)] * len(forms)


def test_a_string_takes_its_variant_from_a_keyword() -> None:
    [record] = sp.generate(variant="diagonal", seed=1)
    assert sp.rate(record["puzzle"], variant="diagonal") == record


def test_a_puzzle_that_is_not_proper_has_a_status_and_a_warning() -> None:
    with pytest.warns(sp.SudokuWarning, match="no solution.*r1c1") as caught:
        assert sp.solve(CLASH) == {"index": 1, "puzzle": CLASH, "status": "none"}
    assert caught[0].filename == __file__
    with pytest.warns(sp.SudokuWarning, match="multiple solutions"):
        assert sp.rate(OPEN)["status"] == "multiple"
    with pytest.warns(sp.SudokuWarning, match="more than 3"):
        assert len(sp.solve(OPEN, count=3, list=True)["solution_list"]) == 3
    with pytest.raises(sp.DataError, match="more than one solution"):
        sp.Position(OPEN)


@pytest.mark.parametrize("call", [sp.solve, sp.Position])
def test_a_second_puzzle_is_not_dropped(call: Any) -> None:
    with pytest.raises(ValueError, match="several puzzles"):
        call(f"{X_WING}\n{X_WING}")


def test_a_position_points_out_mistakes_and_takes_them_back() -> None:
    position = sp.Position(SMALL)
    start = copy.copy(position)
    assert position.candidates(1, 3) == [3, 4] and position.candidates(1, 1) == []
    position.place(1, 3, 3)
    assert position.hint() == {"mistake": "placed", "row": 1, "column": 3, "digit": 3}
    assert position != start and pickle.loads(pickle.dumps(position)) == position
    position.erase(1, 3)
    position.eliminate(1, 3, 4)
    assert position.candidates(1, 3) == [3]
    assert position.hint() == {"mistake": "eliminated", "row": 1, "column": 3, "digit": 4}
    position.restore(1, 3, 4)
    assert position == start and not position.is_solved


def test_a_position_keeps_pencil_marks() -> None:
    start, solution = sp.Position(X_WING), sp.solve(X_WING)["solution"]
    kept = sorted({int(solution[0]), *start.candidates(1, 1)[:1], *start.candidates(1, 1)[-1:]})
    marks = [
        [int(given)] if given != "." else start.candidates(at // 9 + 1, at % 9 + 1)
        for at, given in enumerate(X_WING)
    ]
    assert kept != marks[0]
    marks[0] = kept
    text = "".join(str(it) if it in cell else "." for cell in marks for it in range(1, 10))
    assert sp.Position(text).candidates(1, 1) == kept


@pytest.mark.parametrize(
    "move", [(1, 1, 2), (0, 1, 1), (1, 5, 1), (-1, 2, 1), (2**70, 1, 1), (1, 2, 0), (1, 2, 5)]
)
def test_an_impossible_move_is_refused(move: tuple[int, int, int]) -> None:
    position = sp.Position(SMALL)
    for play in position.place, position.eliminate, position.restore:
        with pytest.raises(ValueError, match=f"r{move[0]}c{move[1]}"):
            play(*move)
    assert position == sp.Position(SMALL)
