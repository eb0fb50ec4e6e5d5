#!/usr/bin/env python3
"""Builds a pack of every variant, checks it, and builds it again while killing it at random.

The pack must verify with no finding, a sample of each section must have one solution for OR-Tools,
and the killed build must end in the bytes of the undisturbed one.
"""

import argparse
import filecmp
import json
import random
import subprocess
import sys
import tempfile
import time
from collections import Counter, defaultdict
from itertools import chain
from pathlib import Path

OUTSIDE_CHECKER = Path(__file__).resolve().parent.parent / "tests/variants/cp_sat.py"
MIXES = ["diagonal+killer", "jigsaw+killer", "anti-knight+thermo"]
LEVELS = "easy:49%,medium:49%,hard:2%"
OUTPUT = "all.jsonl"


def variants(program: Path) -> list[str]:
    """The program lists them when it is given a wrong one, so a new one cannot be forgotten."""
    wrong = [str(program), "generate", "--variant", "?"]
    run = subprocess.run(wrong, capture_output=True, text=True, check=False)
    return run.stderr.strip().split("choose from ")[1].split(", ")


def recipe(kinds: list[str], count: int, seed: int) -> str:
    share = -(-count // len(kinds))
    top = f'seed = {seed}\ncount = {share}\ndifficulty = "{LEVELS}"\n'
    sections = [f'[[section]]\nname = "{kind}"\nvariant = "{kind}"\n' for kind in kinds]
    return "".join([top, *sections, f'[[output]]\npath = "{OUTPUT}"\n'])


def check_outside(records: Path, each: int, draw: random.Random) -> None:
    """Gives the outside checker `each` puzzles of every section, drawn from all of it."""
    seen: Counter[str] = Counter()
    samples: dict[str, list[str]] = defaultdict(list)
    with records.open(encoding="utf-8") as lines:
        for line in lines:
            section = json.loads(line)["section"]
            seen[section] += 1
            if seen[section] <= each:
                samples[section].append(line)
            elif (place := draw.randrange(seen[section])) < each:
                samples[section][place] = line
    sample = [
        {"size": 9, "variant": "classic", **json.loads(it)} for it in chain(*samples.values())
    ]
    file = records.parent.with_name("sample.jsonl")
    file.write_text("".join(f"{json.dumps(it)}\n" for it in sample), encoding="utf-8")
    *counts, _ = subprocess.check_output([sys.executable, OUTSIDE_CHECKER, file], text=True).split()
    for record, count in zip(sample, counts, strict=True):
        if count != "1":
            sys.exit(f"OR-Tools counts {count} solutions for {record}")
    print(f"OR-Tools agrees on {len(sample)} puzzles from {len(samples)} sections")


def build_with_kills(
    build: list[str | Path], folder: Path, lull: float, draw: random.Random
) -> None:
    """Kills each build within `lull` seconds. That grows, so that one gets to the end."""
    kills = 0
    while True:
        try:
            subprocess.run([*build, folder], timeout=draw.uniform(0, lull), check=True)
            break
        except subprocess.TimeoutExpired:
            kills += 1
            lull *= 1.05
    if not kills:
        sys.exit("the build ended before it could be killed")
    print(f"killed {kills} times")


def require_same(one: Path, other: Path) -> None:
    names, others = (sorted(it.name for it in folder.iterdir()) for folder in (one, other))
    same, _, _ = filecmp.cmpfiles(one, other, names, shallow=False)
    if not names == others == same:
        sys.exit(f"the killed build has {others}, and of {names} only {same} are the same")
    print(f"the killed build has the same bytes in {', '.join(names)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path)
    parser.add_argument("--count", type=int, default=1_000_000, help="puzzles in all")
    parser.add_argument("--sample", type=int, default=10, help="of each section, for OR-Tools")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    draw = random.Random(args.seed)
    with tempfile.TemporaryDirectory() as scratch:
        source, calm, killed = (Path(scratch, name) for name in ("soak.toml", "calm", "killed"))
        source.write_text(recipe(variants(args.program) + MIXES, args.count, args.seed))
        build = [args.program, "build", source, "--quiet", "--out"]
        started = time.monotonic()
        subprocess.run([*build, calm], check=True)
        seconds = time.monotonic() - started
        print(f"built in {seconds:.0f} s", flush=True)
        subprocess.run([args.program, "verify", calm], check=True)
        check_outside(calm / OUTPUT, args.sample, draw)
        build_with_kills(build, killed, seconds / 50, draw)
        require_same(calm, killed)


if __name__ == "__main__":
    main()
