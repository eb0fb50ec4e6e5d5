"""What passes between Python's objects and a job of the native half."""

from __future__ import annotations

import datetime
import json
import math
import numbers
import os
import sys
import warnings
from collections.abc import Callable, Generator, Iterable, Mapping
from contextlib import closing
from typing import TYPE_CHECKING, Any, TypeVar

if TYPE_CHECKING:
    from ._native import Job
    from ._types import Paths, Puzzle, StrPath

T = TypeVar("T")

# How many puzzles a call names for one cause. The rest are only counted.
MOST_WARNINGS = 20
PUZZLE_WARNINGS = {"skipped": "were skipped", "improper": "are not proper"}


class SudokuWarning(UserWarning):
    """Something was dropped, guessed or changed, or is likely to be a mistake."""

    __module__ = "sudoku_press"


class SudokuNote(SudokuWarning):
    """How an input was read, how a book was fitted to its printer, or what a build changed."""

    __module__ = "sudoku_press"


def warn(text: str, category: type[Warning] = SudokuWarning) -> None:
    """Warns at the line that called into this package."""
    frame, level = sys._getframe(), 1
    while frame.f_back and frame.f_globals.get("__package__") == __package__:
        frame, level = frame.f_back, level + 1
    warnings.warn(text, category, stacklevel=level)


def log(text: str) -> None:
    # Imported late, as it would slow the start of the command.
    import logging

    logging.getLogger(__package__).info("%s", text)


def note(text: str) -> None:
    warn(text, SudokuNote)


def results(job: Job, on_note: Callable[[str], None] = note) -> Generator[Any, None, None]:
    """All that `job` tells but its warnings and its seed. However this ends, the job is stopped."""
    counts = dict.fromkeys(PUZZLE_WARNINGS, 0)
    with closing(job):
        for tag, value in job:
            if tag in counts:
                counts[tag] += 1
                if counts[tag] <= MOST_WARNINGS:
                    warn(f"skipped {value}" if tag == "skipped" else value)
            elif tag == "warning":
                warn(value)
            elif tag == "note":
                on_note(value)
            elif tag == "seed":
                log(f"seed {value}")
            elif tag != "nothing":
                yield value
    for tag, count in counts.items():
        if count > MOST_WARNINGS:
            warn(f"{count} puzzles {PUZZLE_WARNINGS[tag]} in all")


def values(job: Job, on_note: Callable[[str], None] = note) -> Generator[Any, None, None]:
    """The value of each line of JSON that `job` gives."""
    with closing(results(job, on_note)) as pieces:
        for lines in pieces:
            owner = os.getpid()
            for value in json.loads(b"[%b]" % lines[:-1].replace(b"\n", b",")):
                if os.getpid() != owner:
                    # These are the parent's, and the job refuses to give more.
                    break
                yield value


def only(items: Generator[T, None, None]) -> T:
    """The one item of a call that takes one puzzle."""
    with closing(items):
        first, second = next(items, None), next(items, None)
    if first is None:
        raise ValueError("the argument holds no puzzle that can be read")
    if second is not None:
        raise ValueError("the argument holds several puzzles; give one at a time, or use `read`")
    return first


def plain(value: Any) -> Any:
    """What JSON has for an array, a date or a mapping, as data frames give them."""
    if isinstance(value, datetime.date):
        return value.isoformat()[:10]
    if isinstance(value, Mapping):
        return dict(value)
    if hasattr(value, "tolist"):
        return value.tolist()
    raise TypeError(f"a record cannot hold this {type(value).__name__}")


def is_missing(value: object) -> bool:
    """Whether a data frame has `value` in the place of none."""
    if isinstance(value, numbers.Real):
        return not math.isfinite(value)
    return type(value).__name__ in ("NAType", "NaTType")


ENCODER = json.JSONEncoder(default=plain, separators=(",", ":"))


def as_record(puzzle: Puzzle) -> dict[str, Any]:
    """`puzzle` as a dict, with None for what is missing."""
    if hasattr(puzzle, "to_dict") and "puzzle" in puzzle:
        puzzle = puzzle.to_dict()
    if not isinstance(puzzle, Mapping):
        if not (isinstance(puzzle, (str, list, tuple)) or hasattr(puzzle, "tolist")):
            kind = type(puzzle).__name__
            raise TypeError(f"a puzzle is a string, a record or its numbers, and not this {kind}")
        puzzle = {"puzzle": puzzle}
    return {key: None if is_missing(value) else value for key, value in puzzle.items()}


def line(record: dict[str, Any]) -> bytes:
    """`record` as a line of jsonl."""
    return (ENCODER.encode(record) + "\n").encode()


def each_of(records: Any) -> Iterable[Puzzle]:
    """The puzzles of one record, of a pandas frame, of what `arrays` gives, or of any iterable."""
    if isinstance(records, (str, Mapping)):
        return [records]
    if hasattr(records, "iterrows"):
        return (row.to_dict() for _, row in records.iterrows())
    is_pair = isinstance(records, tuple) and [getattr(it, "ndim", 0) for it in records] == [2, 2]
    puzzles: Iterable[Puzzle] = records[0] if is_pair and records[1].all() else records
    return puzzles


def fed(job: Job, puzzle: Puzzle) -> Job:
    """`job`, with `puzzle` as its input. A string may be in any form that a file may."""
    job.feed(puzzle.encode() if isinstance(puzzle, str) else line(as_record(puzzle)))
    return job


def listed(paths: Paths) -> list[StrPath]:
    """One path or several."""
    all_paths = [paths] if isinstance(paths, (str, os.PathLike)) else list(paths)
    if any(isinstance(path, Mapping) for path in all_paths):
        raise TypeError("`paths` takes files, and not records; `write` puts those in one")
    return all_paths
