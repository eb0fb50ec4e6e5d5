#!/usr/bin/env python3
"""Prints the tables of docs/difficulty.md.

    cargo build --release
    bench/difficulty.py --ratings se-rated.csv --times human-times.csv

It needs numpy, scipy and qqwing. It fails if the ratings agree too seldom, if the model of effort
written here does not give the program's numbers, or if effort does not clearly beat each baseline.
"""

import argparse
import csv
import json
import re
import subprocess
import sys
from collections.abc import Iterator
from dataclasses import astuple, dataclass
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import least_squares
from scipy.stats import spearmanr

Record = dict[str, Any]
Mark = tuple[int, int]  # a cell and a digit
Numbers = NDArray[np.float64]

FOLDS = 10
BOXES = [[c for c in range(81) if c // 27 * 3 + c % 9 // 3 == box] for box in range(9)]
ROWS = [list(range(9 * row, 9 * row + 9)) for row in range(9)]
LINES = ROWS + [list(range(column, 81, 9)) for column in range(9)]
PEERS = [{p for house in BOXES + LINES if c in house for p in house} for c in range(81)]


@dataclass(frozen=True)
class Parameters:
    """Those of crates/puzzle/src/effort."""

    write: float = 2.12
    look: float = 0.73
    line: float = 0.49
    floor: float = 0.3
    step: float = 1.7


class Turn(NamedTuple):
    """One move of an imagined solver: a look for singles, or a step with a `value`."""

    empty: int
    in_boxes: int
    in_lines: int
    filled: int
    value: float


class Marks:
    """The candidates of the empty cells of a classic 9×9."""

    def __init__(self, puzzle: str) -> None:
        self.cells = {cell: set(range(1, 10)) for cell in range(81)}
        self.place({(cell, int(digit)) for cell, digit in enumerate(puzzle) if digit != "."})

    def place(self, marks: set[Mark]) -> None:
        for cell, digit in marks:
            del self.cells[cell]
            for peer in PEERS[cell] & self.cells.keys():
                self.cells[peer].discard(digit)

    def has(self, mark: Mark) -> bool:
        return mark[1] in self.cells.get(mark[0], ())

    def hidden(self, houses: list[list[int]]) -> list[Mark]:
        """The hidden singles, once for each house."""
        singles: list[Mark] = []
        for house in houses:
            empty = [cell for cell in house if cell in self.cells]
            once: set[int] = set()
            twice: set[int] = set()
            for cell in empty:
                twice |= once & self.cells[cell]
                once |= self.cells[cell]
            if once := once - twice:
                singles += [(cell, digit) for cell in empty for digit in self.cells[cell] & once]
        return singles

    def naked(self) -> list[Mark]:
        return [(cell, min(digits)) for cell, digits in self.cells.items() if len(digits) == 1]


def turns(record: Record, boxes_first: bool) -> Iterator[Turn]:
    def marks_of(entries: list[Record]) -> set[Mark]:
        marks = ((9 * e["row"] + e["column"] - 10, e["digit"]) for e in entries)
        return set(filter(grid.has, marks))

    grid, last = Marks(record["puzzle"]), 1
    steps = (step for step in record["steps"] if not step["technique"].endswith("-single"))
    while empty := len(grid.cells):
        boxes, lines = grid.hidden(BOXES), grid.hidden(LINES)
        if singles := (boxes if boxes_first else []) or boxes + lines or grid.naked():
            last = min((digit for _, digit in singles), key=lambda digit: (digit - last) % 9)
            filled = {mark for mark in singles if mark[1] == last}
            grid.place(filled)
            yield Turn(empty, len(boxes), len(lines), len(filled), 0)
        elif step := next(steps, None):
            placed, removed = marks_of(step["placements"]), marks_of(step["eliminations"])
            grid.place(placed)
            for cell, digit in removed:
                grid.cells[cell].remove(digit)
            if placed or removed:
                yield Turn(empty, 0, 0, len(placed), step["rating"])
        else:
            sys.exit(f"{record['puzzle']} is beyond the ladder")


class Model:
    """The effort of some puzzles as a function of the parameters."""

    def __init__(self, records: list[Record]) -> None:
        moves = [[*turns(record, True), *turns(record, False)] for record in records]
        self.owners = np.repeat(np.arange(len(moves)), [len(own) for own in moves])
        self.turns = np.array([turn for own in moves for turn in own]).T.copy()

    def efforts(self, p: Parameters) -> Numbers:
        empty, in_boxes, in_lines, filled, value = self.turns
        looking = p.look * empty / (in_boxes + p.line * in_lines + p.floor)
        costs = p.write * filled + np.where(value > 0, p.step * value**2, looking)
        return np.asarray(np.bincount(self.owners, costs) / 2)

    def fit(self, seconds: Numbers, rows: NDArray[np.intp]) -> Parameters:
        """Fits seconds = a constant + effort on `rows`, starting from 1 for every parameter."""

        def errors(logs: Numbers) -> Numbers:
            constant, *parameters = np.exp(logs)
            return np.asarray(
                np.log((constant + self.efforts(Parameters(*parameters))) / seconds)[rows]
            )

        # The robust loss keeps players who left the clock running from deciding the fit.
        logs = least_squares(errors, np.zeros(6), loss="soft_l1", f_scale=0.15, ftol=1e-5).x
        return Parameters(*np.exp(logs[1:]))


def rounds(puzzle: str) -> int:
    """Rounds of simultaneous singles. A puzzle on which they get stuck ranks hardest."""
    grid, count = Marks(puzzle), 0
    while singles := set(grid.hidden(BOXES + LINES) + grid.naked()):
        grid.place(singles)
        count += 1
    return 81 if grid.cells else count


def run(command: list[str], rows: list[Record]) -> list[str]:
    puzzles = "".join(row["puzzle"] + "\n" for row in rows)
    done = subprocess.run(command, input=puzzles, stdout=subprocess.PIPE, text=True, check=True)
    return done.stdout.splitlines()


def rate(program: Path, path: Path, fields: str) -> tuple[list[Record], list[Record]]:
    """The rows of a file, and the program's record for each."""
    with path.open(newline="") as file:
        rows = list(csv.DictReader(file))
    lines = run([str(program), "rate", "-q", "--format", "jsonl", "--fields", fields], rows)
    return rows, [json.loads(line) for line in lines]


def technique(step: str) -> str:
    """Our name for one of the Explainer's."""
    step = re.sub(r" type \d| \d+|(?<=Chain)s|Bidirectional (?=[XY])", "", step)
    return re.sub(r"Dynamic \w+", "Dynamic", step).lower().replace(" ", "-")


def agreement(program: Path, path: Path) -> bool:
    pairs = list(zip(*rate(program, path, "rating,techniques"), strict=True))
    print("| Explainer's rating | Puzzles | Same rating | Same hardest technique |")
    print("|---|--:|--:|--:|")
    is_met = True
    for name, low, high, target in [("up to 6.2", 0, 6.2, 0.999), ("above 6.2", 6.3, 20, 0.99)]:
        part = [(row, ours) for row, ours in pairs if low <= float(row["rating"]) <= high]
        same = np.mean([float(row["rating"]) == ours["rating"] for row, ours in part])
        names = [(technique(row["hardest_step"]), ours["techniques"]) for row, ours in part]
        named = np.mean([[theirs] == ours[:1] for theirs, ours in names])
        print(f"| {name} | {len(part):,} | {same:.2%} | {named:.2%} |")
        is_met &= bool(same >= target)
    print()
    return is_met


def correlation(program: Path, path: Path) -> bool:
    rows, records = rate(program, path, "puzzle,clues,rating,effort,steps")
    seconds = np.array([float(row["mean_seconds"]) for row in rows])
    model = Model(records)
    shipped = np.array([record["effort"] for record in records])
    # The program rounds each turn down to a hundredth, and the sum to a whole number.
    if np.abs(model.efforts(Parameters()) - shipped).max() > 1:
        sys.exit("the program's effort differs from the model in this script")

    levels = ["Simple", "Easy", "Intermediate", "Expert"]
    verdicts = csv.DictReader(run(["qqwing", "--solve", "--stats", "--csv", "--nosolution"], rows))
    baselines = {
        "Clue count, fewer is harder": [-record["clues"] for record in records],
        "qqwing's level": [levels.index(verdict["Difficulty"]) for verdict in verdicts],
        "Rounds of simultaneous singles": [rounds(record["puzzle"]) for record in records],
        "Explainer rating": [record["rating"] for record in records],
    }
    everything = np.arange(len(rows))
    folds = [everything[fold::FOLDS] for fold in range(FOLDS)]

    def score(values: Any, fold: NDArray[np.intp]) -> float:
        return float(spearmanr(np.asarray(values)[fold], seconds[fold])[0])

    fits = [model.fit(seconds, np.setdiff1d(everything, fold)) for fold in folds]
    ours = np.array([score(model.efforts(fit), fold) for fit, fold in zip(fits, folds)])
    print("| Predictor | Rank correlation | Lead of `effort` | Folds that `effort` wins |")
    print("|---|--:|--:|--:|")
    is_met = True
    for name, values in baselines.items():
        theirs = np.array([score(values, fold) for fold in folds])
        lead = ours - theirs
        error = lead.std(ddof=1) / np.sqrt(FOLDS)
        wins = f"{(lead > 0).sum()} of {FOLDS}"
        print(f"| {name} | {theirs.mean():.2f} | {lead.mean():.2f} ± {error:.2f} | {wins} |")
        is_met &= bool(lead.mean() > 3 * error)
    print(f"| `effort`, fitted on the other folds | **{ours.mean():.2f}** | | |\n")
    fitted = ", ".join(f"{value:.2f}" for value in astuple(model.fit(seconds, everything)))
    print(f"Fitted on all {len(rows):,} puzzles, the parameters are {fitted}.")
    print(f"On them, the program's effort correlates at {score(shipped, everything):.2f}.")
    return is_met


def main() -> None:
    release = Path(__file__).resolve().parent.parent / "target" / "release" / "sudoku-press"
    formatter = argparse.RawTextHelpFormatter
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=formatter)
    parser.add_argument("--program", type=Path, default=release, help="default: the release build")
    parser.add_argument("--ratings", type=Path, help="CSV with puzzle, rating and hardest_step")
    parser.add_argument("--times", type=Path, help="CSV with puzzle and mean_seconds")
    args = parser.parse_args()
    if not (args.ratings or args.times):
        parser.error("give --ratings, --times or both")
    tables = [(agreement, args.ratings), (correlation, args.times)]
    met = [table(args.program, path) for table, path in tables if path]
    if not all(met):
        sys.exit("a target was missed")


if __name__ == "__main__":
    main()
