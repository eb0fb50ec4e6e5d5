"""`read`, `write`, `build`, `verify` and the command."""

import datetime
import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pandas  # type: ignore[import-untyped]
import pytest
import sudoku_press as sp
from support import CLASH, OPEN, RECIPE, X_WING, flags, printed, recipe, run


@pytest.mark.parametrize("variant", ["classic", "killer", "samurai"])
@pytest.mark.parametrize("name", ["a.jsonl.gz", "a.json", "a.csv", "a.parquet", "a.txt"])
def test_records_come_back_from_a_file(name: str, variant: str) -> None:
    records = list(sp.generate(count=2, difficulty="easy", variant=variant, seed=1))
    assert sp.write(iter(records), Path(name))[0]["count"] == 2
    assert list(sp.read(name)) == records


@pytest.mark.parametrize(
    ("name", "keywords"),
    [
        ("book.pdf", {"template": "kdp-6x9", "title": "T", "published": datetime.date(2027, 3, 1)}),
        ("a.csv", {"fields": "puzzle,solution", "no_header": True, "blank": 0}),
        ("a.npz", {"augment": 2, "seed": 4, "no_rating": True}),
    ],
)
@pytest.mark.filterwarnings("ignore::sudoku_press.SudokuWarning")
def test_a_file_is_the_commands(name: str, keywords: dict[str, Any]) -> None:
    run("generate", "-d", "easy:10,hard:10", "--seed", "1", "-o", "all.jsonl")
    assert run("export", "all.jsonl", "-o", f"own-{name}", *flags(keywords)).returncode == 0
    sp.write(sp.generate(difficulty="easy:10,hard:10", seed=1), name, **keywords)
    assert Path(name).read_bytes() == Path(f"own-{name}").read_bytes()


@pytest.mark.filterwarnings("ignore::sudoku_press.SudokuWarning")
def test_a_book_has_a_cover_and_measures() -> None:
    records = sp.generate(count=60, seed=1)
    book, data = sp.write(records, ["b.pdf", "b.csv"], template="kdp-6x9", cover="cover.pdf")
    assert book["pages"] >= 24 and book["spine_mm"] > 1 and data == {"format": "csv", "count": 60}
    assert Path("cover.pdf").read_bytes().startswith(b"%PDF")


def test_a_failed_write_leaves_the_older_file() -> None:
    def failing() -> Iterator[str]:
        yield X_WING
        raise KeyError("the caller's own")

    Path("a.csv").write_text("older")
    with pytest.raises(KeyError):
        sp.write(failing(), "a.csv")
    with pytest.raises(sp.DataError, match="line 2: .*`skip_invalid=True`"):
        sp.write([X_WING, OPEN], "a.csv")
    assert [(it.name, it.read_text()) for it in Path().iterdir()] == [("a.csv", "older")]


def test_what_is_skipped_is_named_and_counted() -> None:
    with pytest.warns(sp.SudokuWarning) as caught:
        assert sp.write([X_WING] + [CLASH] * 30, "a.csv", skip_invalid=True)[0]["count"] == 1
    said = [str(it.message) for it in caught]
    assert said[0].startswith("skipped the records, line 2")
    assert said[20:] == ["30 puzzles were skipped in all"]


def test_keys_that_are_no_fields_are_named_once() -> None:
    first, second = sp.generate(count=2, seed=1)
    records = [{**first, "source": "a"}, {**second, "source": "b", "score": 3}]
    with pytest.warns(sp.SudokuNote, match="no field of a puzzle: `source`, `score`$") as caught:
        sp.write(records, "a.jsonl")
    assert [it.filename for it in caught] == [__file__]
    assert list(sp.read("a.jsonl")) == [first, second]


def test_notes_are_warnings_of_their_own_class() -> None:
    with pytest.warns(sp.SudokuNote, match='read it with `variant="diagonal"`'):
        sp.write(sp.generate(variant="diagonal", seed=1), "a.line")


def test_read_keeps_what_is_not_proper_and_what_a_file_states() -> None:
    Path("a.csv").write_text(f"puzzle,date\n{X_WING},2027-01-31\n{OPEN},2027-02-01\n")
    with pytest.warns(sp.SudokuWarning, match="a.csv, line 3"):
        first, second = sp.read("a.csv")
    assert first == {**sp.rate(X_WING), "date": "2027-01-31"}
    assert (second["status"], second["date"]) == ("multiple", "2027-02-01")


def test_verify_gives_the_commands_findings() -> None:
    records = list(sp.generate(count=3, seed=1))
    sp.write(records, "train.csv")
    sp.write(records[1], "test.csv")
    assert sp.verify("train.csv") == []
    findings = run("verify", "train.csv", "test.csv").stdout.splitlines()
    assert sp.verify(["train.csv", "test.csv"]) == findings != []


def test_a_pack_is_built_checked_and_guarded() -> None:
    folder = sp.build(recipe())
    assert folder == Path("output/pack") and sp.verify(folder) == []
    assert run("build", "pack.toml", "--check").returncode == 0
    lines = (folder / "all.jsonl").read_text().splitlines()
    assert list(sp.read(folder / "all.jsonl")) == [json.loads(it) for it in lines]
    sp.build("pack.toml", check=True)

    recipe(RECIPE.replace("40", "41"))
    sp.build("pack.toml", check=True, append_only=True)
    with pytest.raises(sp.DataError, match=r"without `check=True`(.|\n)*all.jsonl"):
        sp.build("pack.toml", check=True)
    with pytest.warns(sp.SudokuNote, match="medium"):
        sp.build("pack.toml", append_only=True)

    recipe(RECIPE.replace("seed = 5", "seed = 6"))
    for check in False, True:
        with pytest.raises(sp.DataError, match="medium"):
            sp.build("pack.toml", check=check, append_only=True)


def test_the_command_has_its_exit_codes_and_its_name() -> None:
    assert run("--version").stdout == f"sudoku-press {sp.__version__}\n"
    assert [run("solve", it).returncode for it in (X_WING, OPEN, "--nothing")] == [0, 1, 2]
    assert "Usage: sudoku-press" in run("--help").stdout
    assert len(printed("generate", count=3)) == 3


def test_shards_leave_their_parts_for_a_plain_build() -> None:
    for k in 1, 2, 3:
        sp.build(recipe(), shard=(k, 3))
    assert "parts: 0 made" in run("build", "pack.toml").stderr


@pytest.mark.filterwarnings("error")
def test_a_warning_that_is_an_error_leaves_the_older_file() -> None:
    Path("a.csv").write_text("older")
    for _ in range(20):
        with pytest.raises(sp.SudokuWarning):
            sp.write([X_WING, X_WING], "a.csv")
        assert Path("a.csv").read_text() == "older"


def test_a_frame_its_rows_and_a_pair_of_arrays_are_taken_for_their_puzzles() -> None:
    records = list(sp.generate(count=3, seed=1))
    frame = pandas.DataFrame(records).assign(section=pandas.NA)
    for given in (frame, sp.arrays(count=3, seed=1)):
        sp.write(given, "a.jsonl")
        assert list(sp.read("a.jsonl")) == records
    assert sp.solve(frame.iloc[0])["solution"] == records[0]["solution"]
    with pytest.raises(TypeError, match="takes files"):
        sp.verify(records)  # type: ignore[arg-type]
