"""The Python package beside the command and beside py-sudoku: `python bench/python.py PROGRAM`.

PROGRAM is a release build of the command, and the package must be one too. Both sides of a row run
turn about. The best of five counts, in CPU time of all threads, with the kernel's.
"""

import resource
import statistics
import subprocess
import sys
import time
from collections import deque
from collections.abc import Callable
from typing import Any

import sudoku_press as sp
from sudoku import Sudoku

ROUNDS = 5
Work = Callable[[], object]


def cpu_time() -> float:
    children = resource.getrusage(resource.RUSAGE_CHILDREN)
    return time.process_time() + children.ru_utime + children.ru_stime


def seconds(work: Work) -> float:
    start = cpu_time()
    work()
    return cpu_time() - start


def best(ours: Work, peer: Work) -> tuple[float, float]:
    rounds = [(seconds(ours), seconds(peer)) for _ in range(ROUNDS)]
    return min(it[0] for it in rounds), min(it[1] for it in rounds)


def report(name: str, count: int, times: tuple[float, float], target: float) -> bool:
    ours, peer = times
    rates = f"{count / ours:>9,.0f} against {count / peer:>7,.0f} a second"
    verdict = "ok" if peer / ours >= target else "MISSED"
    print(f"{name:<30} {rates}: {peer / ours:7.2f}x, target {target}x, {verdict}", flush=True)
    return verdict == "ok"


def command(program: str, keywords: dict[str, Any], form: str) -> Work:
    named = {"--" + name.replace("_", "-"): value for name, value in keywords.items()}
    flags = [flag if value is True else f"{flag}={value}" for flag, value in named.items()]
    args = [program, "generate", "-q", "--format", form, *flags]
    return lambda: subprocess.run(args, stdout=subprocess.DEVNULL, check=True)


def arrays(program: str) -> bool:
    keywords: dict[str, Any] = {"count": 200_000, "no_rating": True, "seed": 1, "threads": 1}
    times = best(lambda: sp.arrays(**keywords), command(program, keywords, "line"))
    return report("arrays, unrated", keywords["count"], times, 0.9)


def generate(program: str, level: str, count: int) -> bool:
    keywords: dict[str, Any] = {"count": count, "difficulty": level, "seed": 1, "threads": 1}
    times = best(lambda: deque(sp.generate(**keywords), 0), command(program, keywords, "jsonl"))
    return report(f"generate, {level}", count, times, 0.7)


def solve(level: str, count: int) -> bool:
    """Each side is given the form that it takes. Only ours proves that the solution is unique."""
    records = list(sp.generate(count=count, difficulty=level, seed=1))
    texts = [it["puzzle"] for it in records]
    boards = sp.arrays(count=count, difficulty=level, seed=1)[0].reshape(-1, 9, 9).tolist()
    repeats, each = 100, []

    def ours() -> None:
        for text in texts * repeats:
            sp.solve(text)

    def peer() -> None:
        for board in boards:
            Sudoku(3, 3, board=board).solve()

    for record, board in zip(records, boards, strict=True):
        start = cpu_time()
        solved = Sudoku(3, 3, board=board).solve().board
        each.append(cpu_time() - start)
        answer = "".join(str(digit) for row in solved for digit in row)
        assert answer == sp.solve(record["puzzle"])["solution"] == record["solution"]
    many, theirs = best(ours, peer)
    is_met = report(f"solve, {level}", count, (many / repeats, theirs), 100)
    print(f"{'':<30} the peer's median puzzle takes {statistics.median(each) * 1000:.1f} ms")
    return is_met


def main() -> int:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    program = sys.argv[1]
    met = [arrays(program)]
    met += [
        generate(program, *it) for it in [("easy", 30_000), ("medium", 20_000), ("hard", 3_000)]
    ]
    met += [solve(level, 50) for level in ("easy", "medium", "hard")]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
