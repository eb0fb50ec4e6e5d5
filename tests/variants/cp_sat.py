"""Counts the solutions of each record with OR-Tools' CP-SAT, up to two.

Usage: cp_sat.py FILE.jsonl [SECONDS]

It prints 0, 1 or 2 for each record, or `?` where SECONDS were not enough, and then the CPU seconds
that solving took. It shares no code with Sudoku Press.
"""

import json
import sys
import time
from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations, pairwise
from math import isqrt
from typing import Any

from ortools.sat.python import cp_model

Record = dict[str, Any]
Place = tuple[int, int]

CORNERS = {
    "samurai": [(0, 0), (0, 12), (6, 6), (12, 0), (12, 12)],
    "twin": [(0, 0), (6, 6)],
    "butterfly": [(0, 0), (0, 3), (3, 0), (3, 3)],
    "sohei": [(0, 6), (6, 0), (6, 12), (12, 6)],
    "windmill": [(0, 3), (3, 12), (6, 6), (9, 0), (12, 9)],
}


def houses(record: Record, variants: list[str]) -> Iterator[list[Place]]:
    """The places of each house of each grid."""
    side = record["size"]
    usual = max(rows for rows in range(1, isqrt(side) + 1) if side % rows == 0)
    height = int(record["box"].split("x")[0]) if record.get("box") else usual
    for top, left in CORNERS.get(variants[0], [(0, 0)]):
        found: dict[object, list[Place]] = defaultdict(list)
        for cell in range(side * side):
            row, column = divmod(cell, side)
            box = (row // height, column // (side // height))
            block = record["regions"][cell] if record.get("regions") else box
            keys: list[object] = [("row", row), ("column", column), ("block", block)]
            if "diagonal" in variants:
                keys += ["falling"] * (row == column) + ["rising"] * (row + column == side - 1)
            if "windoku" in variants and row % 4 and column % 4:
                keys.append(("window", row // 4, column // 4))
            for key in keys:
                found[key].append((top + row, left + column))
        yield from found.values()


def add_marking(model: cp_model.CpModel, marking: Record, own: list[cp_model.IntVar]) -> None:
    match marking["type"]:
        case "cage" | "sum":
            if marking["type"] == "cage":
                model.add_all_different(own)
            if marking["value"] is not None:
                model.add(sum(own) == marking["value"])
        case "odd" | "even":
            model.add_modulo_equality(int(marking["type"] == "odd"), own[0], 2)
        case "consecutive":
            model.add_abs_equality(1, own[0] - own[1])
        case "double":
            halves = [(digit, 2 * digit) for digit in range(1, 5)]
            model.add_allowed_assignments(own, halves + [pair[::-1] for pair in halves])
        case "greater":
            model.add(own[0] > own[1])
        case "thermo":
            for lower, higher in pairwise(own):
                model.add(lower < higher)
        case "arrow":
            model.add(own[0] == sum(own[1:]))
        case other:
            raise ValueError(f"no such type: {other}")


def denied(variants: list[str], marks: set[str]) -> list[tuple[int, int]]:
    """The digits that two neighbours with these marks may not hold."""
    lacks_dot = not marks & {"consecutive", "double"}
    shows_all = "consecutive" in variants or "kropki" in variants
    apart = "non-consecutive" in variants or (lacks_dot and shows_all)
    return [
        (one, other)
        for one in range(1, 17)
        for other in range(1, 17)
        if (apart and abs(one - other) == 1)
        or ("kropki" in variants and lacks_dot and (one == 2 * other or other == 2 * one))
        or ("xv" in variants and "sum" not in marks and one + other in (5, 10))
    ]


def build(record: Record) -> tuple[cp_model.CpModel, list[cp_model.IntVar]]:
    model, variants = cp_model.CpModel(), record["variant"].split("+")
    all_houses = list(houses(record, variants))
    places = sorted({place for house in all_houses for place in house})
    cells = [model.new_int_var(1, record["size"], str(place)) for place in places]
    at = dict(zip(places, cells, strict=True))
    for house in all_houses:
        model.add_all_different(at[place] for place in house)
    for cell, symbol in zip(cells, record["puzzle"], strict=True):
        if symbol != ".":
            model.add(cell == int(symbol, 17))
    marks: dict[frozenset[int], set[str]] = defaultdict(set)
    for marking in record.get("constraints") or []:
        add_marking(model, marking, [cells[cell] for cell in marking["cells"]])
        marks[frozenset(marking["cells"])].add(marking["type"])
    for one, other in combinations(range(len(places)), 2):
        distance = sum((a - b) ** 2 for a, b in zip(places[one], places[other], strict=True))
        pair = [cells[one], cells[other]]
        is_knight = distance == 5 and "anti-knight" in variants
        if is_knight or (distance <= 2 and "anti-king" in variants):
            model.add_all_different(pair)
        if distance == 1 and (digits := denied(variants, marks[frozenset((one, other))])):
            model.add_forbidden_assignments(pair, digits)
    return model, cells


class Collector(cp_model.CpSolverSolutionCallback):
    """Stops at the second solution."""

    def __init__(self, cells: list[cp_model.IntVar]) -> None:
        super().__init__()
        self.cells = cells
        self.found: set[tuple[int, ...]] = set()

    def on_solution_callback(self) -> None:
        self.found.add(tuple(self.value(cell) for cell in self.cells))
        if len(self.found) == 2:
            self.stop_search()


def main(path: str, seconds: str = "600") -> None:
    spent = 0.0
    with open(path, encoding="utf-8") as lines:
        for line in lines:
            model, cells = build(json.loads(line))
            solver, collector = cp_model.CpSolver(), Collector(cells)
            solver.parameters.num_workers = 1
            solver.parameters.enumerate_all_solutions = True
            solver.parameters.max_time_in_seconds = float(seconds)
            started = time.process_time()
            status = solver.solve(model, collector)
            spent += time.process_time() - started
            is_whole = status in (cp_model.OPTIMAL, cp_model.INFEASIBLE)
            print(len(collector.found) if is_whole or len(collector.found) == 2 else "?")
    print(spent)


if __name__ == "__main__":
    main(*sys.argv[1:])
