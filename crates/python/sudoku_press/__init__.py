"""Makes, solves, grades and prints Sudoku puzzles.

Keywords are the flags of the command `sudoku-press`, with `_` for `-`. A record is a dict equal to
a line of its format jsonl.
"""

from __future__ import annotations

from collections.abc import Callable, Generator, Iterable, Mapping
from contextlib import closing
from typing import TYPE_CHECKING, Any, TypeVar

from . import _jobs, _native
from ._jobs import SudokuNote, SudokuWarning
from ._native import DataError, __version__

if TYPE_CHECKING:
    from pathlib import Path

    import numpy as np
    from numpy.typing import NDArray
    from typing_extensions import Unpack

    from . import _types as t

__all__ = [
    "DataError",
    "Position",
    "SudokuNote",
    "SudokuWarning",
    "__version__",
    "arrays",
    "build",
    "explain",
    "generate",
    "rate",
    "read",
    "solve",
    "verify",
    "write",
]

_Call = TypeVar("_Call", bound=Callable[..., Any])


def _with_keywords(call: _Call) -> _Call:
    """Ends the docstring of `call` with the help of its keywords."""
    # Python 3.13 takes the indentation off a docstring, and earlier ones do not.
    own = (call.__doc__ or "").replace("\n    ", "\n").rstrip()
    lines = (f"\n    {name}: {text}" for name, _, text in _native.keywords_of(call.__name__))
    call.__doc__ = f"{own}\n\nKeywords:{''.join(lines)}"
    return call


@_with_keywords
def generate(**keywords: Unpack[t.GenerateKeywords]) -> Generator[dict[str, Any], None, None]:
    """Makes puzzles a little ahead of their use, and yields their records.

    With `count=None` it never ends. With `shard=(k, n)` it yields every nth record, from the kth on.
    """
    return _jobs.values(_native.generate(keywords))


@_with_keywords
def arrays(**keywords: Unpack[t.ArraysKeywords]) -> tuple[NDArray[np.uint8], NDArray[np.uint8]]:
    """The puzzles and the solutions that `generate` makes, with a row for each and 0 for a blank."""
    import numpy as np

    with closing(_jobs.results(_native.arrays(keywords))) as results:
        count, cells = next(results)
        puzzles, solutions = np.empty((count, cells), np.uint8), np.empty((count, cells), np.uint8)
        start = 0
        for data in results:
            block = np.frombuffer(data, np.uint8).reshape(2, -1, cells)
            rows = slice(start, start + block.shape[1])
            puzzles[rows], solutions[rows] = block
            start = rows.stop
    return puzzles, solutions


@_with_keywords
def solve(puzzle: t.Puzzle, **keywords: Unpack[t.SolveKeywords]) -> dict[str, Any]:
    """The record of a puzzle with its `status`, and its `solution` if it has just one."""
    if not keywords and isinstance(puzzle, str) and (grids := _native.solve_plain(puzzle)):
        return {"index": 1, "puzzle": grids[0], "status": "unique", "solution": grids[1]}
    return _record(_native.solve(keywords), puzzle)


@_with_keywords
def rate(puzzle: t.Puzzle, **keywords: Unpack[t.RateKeywords]) -> dict[str, Any]:
    """The record of a puzzle with its grade. One that is not proper has a `status` in its place."""
    return _record(_native.rate(keywords), puzzle)


@_with_keywords
def explain(puzzle: t.Puzzle, **keywords: Unpack[t.RateKeywords]) -> dict[str, Any]:
    """The record that `rate` gives, with the `steps` of the solution."""
    return _record(_native.explain(keywords), puzzle)


def _record(job: _native.Job, puzzle: t.Puzzle) -> dict[str, Any]:
    record: dict[str, Any] = _jobs.only(_jobs.values(_jobs.fed(job, puzzle)))
    return record


@_with_keywords
def read(
    paths: t.Paths, **keywords: Unpack[t.ReadKeywords]
) -> Generator[dict[str, Any], None, None]:
    """Yields the records of files in any format, solved and graded as `export` does.

    A puzzle that is not proper is yielded too, with its `status`.
    """
    return _jobs.values(_native.read(_jobs.listed(paths), keywords))


@_with_keywords
def write(
    records: Iterable[t.Puzzle] | Mapping[str, Any],
    paths: t.Paths,
    **keywords: Unpack[t.WriteKeywords],
) -> list[dict[str, Any]]:
    """Solves, grades and writes records or puzzles as `export` does: to all of the files or none.

    Returns the `format` and `count` of each file, and a book's `pages` and `spine_mm`.
    """
    with closing(_native.write(_jobs.listed(paths), keywords)) as job:
        for record in map(_jobs.as_record, _jobs.each_of(records)):
            job.feed(_jobs.line(record))
        return list(_jobs.values(job))


@_with_keywords
def build(recipe: t.StrPath, **keywords: Unpack[t.BuildKeywords]) -> Path:
    """Makes the pack of a recipe, or a shard of it, or checks it. Returns its folder."""
    job, folder = _native.build(recipe, keywords)
    list(_jobs.results(job))
    return folder


@_with_keywords
def verify(paths: t.Paths, **keywords: Unpack[t.VerifyKeywords]) -> list[str]:
    """What is wrong with files or pack folders, a line each.

    The list is empty if their puzzles are proper, all different, and what the files say they are.
    """
    # Its notes tell what was checked, which is no cause for a warning.
    return list(_jobs.values(_native.verify(_jobs.listed(paths), keywords), _jobs.log))


@_with_keywords
class Position:
    """A proper puzzle with a player's moves, wrong ones too. It can be copied and pickled.

    Rows, columns and digits count from 1, as in the field `steps`. A move on a given, or outside the
    puzzle, raises ValueError.
    """

    def __init__(self, puzzle: t.Puzzle, **keywords: Unpack[t.PositionKeywords]) -> None:
        job = _jobs.fed(_native.position(keywords), puzzle)
        self._game: _native.Game = _jobs.only(_jobs.results(job))

    @property
    def grid(self) -> str:
        """The givens and the placed digits, written like a record's `puzzle`."""
        return self._game.grid()

    @property
    def is_solved(self) -> bool:
        """Whether every cell is filled, and right."""
        return self._game.is_solved()

    def candidates(self, row: int, column: int) -> list[int]:
        """The digits that filled cells leave to an empty one, less those that were eliminated."""
        return self._game.candidates(row, column)

    def place(self, row: int, column: int, digit: int) -> None:
        """Writes a digit in a cell, over any that the player had there."""
        self._game.place(row, column, digit)

    def erase(self, row: int, column: int) -> None:
        """Empties a cell."""
        self._game.erase(row, column)

    def eliminate(self, row: int, column: int, digit: int) -> None:
        """Rules a digit out for a cell."""
        self._game.eliminate(row, column, digit)

    def restore(self, row: int, column: int, digit: int) -> None:
        """Takes back an elimination."""
        self._game.restore(row, column, digit)

    def hint(self) -> dict[str, Any] | None:
        """The first mistake, or else the easiest step, in the form of the field `steps`.

        A mistake has `row`, `column`, `digit` and `mistake`, which is "placed" or "eliminated".
        There is no hint once the puzzle is solved, or where one without a rating goes no further.
        """
        hints: list[dict[str, Any] | None] = list(_jobs.values(self._game.hint()))
        return hints[0]

    def __eq__(self, other: object) -> bool:
        return self._game == other._game if isinstance(other, Position) else NotImplemented

    def __repr__(self) -> str:
        return f"<Position {self.grid}>"

    def __getstate__(self) -> str:
        return self._game.stored()

    def __setstate__(self, state: str) -> None:
        self._game = _jobs.only(_jobs.results(_native.stored_game(state)))
