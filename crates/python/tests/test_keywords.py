"""Keywords follow the flags, and bad ones raise ordinary exceptions."""

import itertools
import random
import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, get_args, get_origin, get_type_hints

import numpy as np
import pytest
import sudoku_press as sp
from sudoku_press import _native, _types
from support import SMALL, X_WING, recipe, run

# The command of each function.
COMMANDS = {
    "generate": "generate",
    "solve": "solve",
    "rate": "rate",
    "explain": "explain",
    "read": "export",
    "write": "export",
    "build": "build",
    "verify": "verify",
}


def keywords(name: str) -> dict[str, str]:
    return {keyword: takes for keyword, takes, _ in _native.keywords_of(name)}


@pytest.mark.parametrize("name", [*COMMANDS, "arrays", "Position"])
def test_types_and_docstrings_have_every_option(name: str) -> None:
    call = getattr(sp, name)
    annotation = (call.__init__ if name == "Position" else call).__annotations__["keywords"]
    hints = get_type_hints(getattr(_types, annotation.removeprefix("Unpack[t.").rstrip("]")))
    assert hints.keys() == keywords(name).keys(), "add it to sudoku_press/_types.py"
    for keyword, takes in keywords(name).items():
        origins = {getattr(get_origin(it), "__name__", "") for it in get_args(hints[keyword])}
        assert (hints[keyword] is bool) == (takes == "True or False"), keyword
        assert ("Iterable" in origins) == takes.endswith("list"), keyword
        assert ("tuple" in origins) == takes.endswith("pair"), keyword
        assert f"\n    {keyword}: " in call.__doc__


@pytest.mark.parametrize(("name", "command"), COMMANDS.items())
def test_every_flag_is_a_keyword(name: str, command: str) -> None:
    listed = re.findall(r"(?m)^  (?:-., |    )--([a-z-]+)", run(command, "-h").stdout)
    missing = {it.replace("-", "_") for it in listed} - keywords(name).keys() - {"help", "quiet"}
    if name in ("write", "build", "verify"):
        assert missing <= {"output"}
    else:
        of_books = keywords("write").keys() - keywords("read").keys()
        assert missing <= of_books | {"output", "threads"}
    assert len(listed) > 5


def test_values_may_be_of_pythons_own_types() -> None:
    own: dict[str, Any] = {"count": np.int64(4), "seed": 2**64 - 1, "rating": (1.2, 2.5)}
    own |= {"difficulty": ["easy", "medium"], "no_rating": np.False_, "clues": None}
    typed = sp.generate(count=4, seed=str(2**64 - 1), rating="1.2-2.5", difficulty="easy,medium")
    assert list(sp.generate(**own)) == list(typed)


@pytest.mark.parametrize(
    ("given", "kind", "words"),
    [
        ({"norating": True}, TypeError, "unknown keyword `norating`; did you mean `no_rating`?"),
        ({"count": [1, 2]}, TypeError, "`count` takes a single value"),
        ({"count": True}, TypeError, "`count` takes a single value"),
        ({"no_rating": "yes"}, TypeError, "`no_rating` takes True or False"),
        ({"clues": range(22, 35)}, TypeError, "`clues` takes a value or a pair"),
        ({"fields": {"question": "puzzle"}}, TypeError, "`fields` takes a value or a list"),
        ({"count": -1}, ValueError, "`count`: `-1` is no count"),
        ({"threads": 0}, ValueError, "`threads`: give a number from 1"),
        ({"difficulty": "hard", "no_rating": True}, ValueError, "which `no_rating=True` skips"),
        ({"shard": (1, 2)}, ValueError, "give every worker the same `seed`"),
        ({"shard": (0, 2), "seed": 1}, ValueError, "K from 1 to N"),
        ({"count": None, "order": "effort"}, ValueError, '`order="effort"` needs an end'),
    ],
)
def test_a_bad_request_fails_at_the_call(given: Any, kind: type[Exception], words: str) -> None:
    with pytest.raises(kind, match=re.escape(words)):
        sp.generate(**given)


def test_advice_names_keywords() -> None:
    with pytest.raises(sp.DataError, match='`clues`, or use `symmetry="none"`, or raise `budget`'):
        next(sp.generate(clues=20, budget=0.001, seed=1))
    with pytest.raises(ValueError, match="give a `count`"):
        sp.arrays(count=None)


@pytest.mark.parametrize("call", [sp.read, sp.verify, sp.build])
def test_a_missing_file_is_pythons_own_error(call: Callable[[str], object]) -> None:
    with pytest.raises(FileNotFoundError, match="nowhere.toml"):
        call("nowhere.toml")


def is_survived(call: Callable[..., object], *args: object, **given: object) -> bool:
    """Whether `call` returns, or raises an ordinary exception that names no flag."""
    try:
        result = call(*args, **given)
        if isinstance(result, Iterator):
            list(itertools.islice(result, 2))
    except (TypeError, ValueError, OSError) as error:
        return not re.search(" --[a-z]|\ufdd0", str(error))
    return True


ODD: list[object] = [
    *["", " ", "\0", "\ud800", "é" * 81, "1" * 81, "{", "[[", "<", "9" * 30, "1-", ","],
    *[b"1", None, True, 0, -1, 2**64, 1e308, float("nan"), object()],
    *[[], [[]], [None], (1, 2), {}, {"puzzle": 5}, {"puzzle": SMALL, "constraints": [{}]}],
]


@pytest.mark.filterwarnings("ignore::sudoku_press.SudokuWarning")
def test_no_odd_value_is_a_defect(capfd: pytest.CaptureFixture[str]) -> None:
    sp.write([SMALL], "small.csv")
    calls: dict[str, tuple[object, ...]] = {
        "generate": (),
        "arrays": (),
        "solve": (SMALL,),
        "explain": (SMALL,),
        "Position": (SMALL,),
        "read": ("small.csv",),
        "write": ([SMALL], "out.txt"),
        "verify": ("small.csv",),
        "build": (recipe("seed = 1\n[[section]]\ncount = 1\n[[output]]\npath = 'a.csv'"),),
    }
    for (name, args), odd in itertools.product(calls.items(), ODD):
        call = getattr(sp, name)
        for at in range(len(args)):
            assert is_survived(call, *args[:at], odd, *args[at + 1 :]), (name, at, odd)
        for keyword in keywords(name):
            assert is_survived(call, *args, **{keyword: odd}), (name, keyword, odd)
    assert capfd.readouterr() == ("", "")


@pytest.mark.filterwarnings("ignore::sudoku_press.SudokuWarning")
def test_a_damaged_file_raises_and_prints_nothing(capfd: pytest.CaptureFixture[str]) -> None:
    sp.write([X_WING], "whole.parquet")
    whole, chance = Path("whole.parquet").read_bytes(), random.Random(1)
    for _ in range(300):
        damaged = bytearray(whole)
        damaged[chance.randrange(len(whole))] = chance.randrange(256)
        Path("damaged.parquet").write_bytes(damaged)
        assert is_survived(sp.read, "damaged.parquet", no_rating=True)
    assert capfd.readouterr() == ("", "")
