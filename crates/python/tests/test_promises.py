"""A script that was written against a release keeps working."""

import subprocess
import sys

import sudoku_press as sp
from support import CHECKOUT

SCRIPT = CHECKOUT / "tests/fixtures/v2/program.py"


def test_a_script_for_version_2_finds_what_it_found() -> None:
    printed = subprocess.check_output([sys.executable, SCRIPT], encoding="utf-8")
    assert printed == SCRIPT.with_suffix(".py.txt").read_text(encoding="utf-8")


def test_that_script_uses_every_public_name() -> None:
    names = [*sp.__all__, *(it for it in dir(sp.Position) if not it.startswith("_"))]
    script = SCRIPT.read_text(encoding="utf-8")
    assert [name for name in names if f".{name}" not in script] == []
