"""The command, which the module is held against, and some inputs."""

import json
import subprocess
import sys
from pathlib import Path
from typing import Any

CHECKOUT = Path(__file__).parents[3]
COMMAND = [sys.executable, "-m", "sudoku_press"]

SMALL = "1.....2..3.....4"
X_WING = ".........5.2....7.....4.6.......91..8.5.....91....3.484..87...173..6.4....83...5."
OPEN = "1" + "." * 80
CLASH = "11" + "." * 79
RECIPE = """
seed = 5

[[section]]
difficulty = "medium"
count = 40

[[output]]
path = "all.jsonl"
"""


def run(*args: str) -> subprocess.CompletedProcess[str]:
    return subprocess.run([*COMMAND, *args], capture_output=True, encoding="utf-8", check=False)


def flags(keywords: dict[str, Any]) -> list[str]:
    """The flags that mean the same as `keywords`."""
    named = {"--" + name.replace("_", "-"): value for name, value in keywords.items()}
    return [flag if value is True else f"{flag}={value}" for flag, value in named.items()]


def printed(*args: str, **keywords: Any) -> list[dict[str, Any]]:
    """The records that the command prints."""
    done = run(*args, *flags(keywords), "--format", "jsonl")
    assert done.stdout, done.stderr
    return [json.loads(line) for line in done.stdout.splitlines()]


def recipe(text: str = RECIPE, name: str = "pack.toml") -> str:
    Path(name).write_text(text)
    return name
