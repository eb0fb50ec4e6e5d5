"""The command `sudoku-press`."""

import sys

from . import _native


def main() -> int:
    """Runs the command line, as the program that cargo builds does."""
    return _native.main(["sudoku-press", *sys.argv[1:]])


if __name__ == "__main__":
    sys.exit(main())
