#!/usr/bin/env python3
"""Requires a permissive licence of every crate that the program or the Python package links.

It prints how many crates have each licence, on any platform. Given a file, it writes their
notices there, which must go wherever a built program goes.
"""

import argparse
import json
import re
import subprocess
import sys
from collections import Counter
from pathlib import Path
from typing import Any

CHECKOUT = Path(__file__).resolve().parent.parent
PERMISSIVE = {
    "0BSD",
    "Apache-2.0",
    "BSD-2-Clause",
    "BSD-3-Clause",
    "ISC",
    "MIT",
    "OFL-1.1",
    "Unicode-3.0",
    "Zlib",
}
NOTICE = re.compile(r"licen[cs]e|copying|copyright|notice|ofl\.", re.IGNORECASE)
Package = dict[str, Any]


def cargo(*args: str) -> str:
    command = ["cargo", *args, "--locked", "--quiet"]
    return subprocess.check_output(command, cwd=CHECKOUT, encoding="utf-8")


def linked() -> list[Package]:
    """`cargo metadata` alone would add the crates of features that are switched off."""
    edges = ["--edges", "normal,no-proc-macro", "--target", "all"]
    tree = cargo("tree", "--workspace", "--prefix", "none", *edges)
    names = {tuple(line.split()[:2]) for line in tree.splitlines()}
    packages = json.loads(cargo("metadata", "--format-version", "1"))["packages"]
    return [it for it in packages if (it["name"], f"v{it['version']}") in names]


def is_permissive(expression: str) -> bool:
    """Whether an SPDX expression can be met with permissive licences alone."""
    while inner := re.search(r"\(([^()]*)\)", expression):
        expression = expression.replace(inner[0], "MIT" if is_permissive(inner[1]) else "other")
    choices = re.split(r" OR |/", expression)
    return any({name.strip() for name in it.split(" AND ")} <= PERMISSIVE for it in choices)


def notice(package: Package) -> str:
    folder = Path(package["manifest_path"]).parent
    # Two levels reach the fonts, and the C library that a crate carries.
    files = sorted(it for it in [*folder.glob("*"), *folder.glob("*/*")] if NOTICE.match(it.name))
    texts = [it.read_text(encoding="utf-8", errors="replace") for it in files if it.is_file()]
    head = f"== {package['name']} {package['version']}: {package['license']}"
    # A crate that ships no text is under the standard one.
    holders = ", ".join(package["authors"]) or "its authors"
    standard = f"Copyright {holders}. The terms are those of https://spdx.org/licenses/."
    return "\n\n".join([head, *(texts or [standard])])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("notices", nargs="?", type=Path)
    notices = parser.parse_args().notices
    packages = linked()
    for licence, count in Counter(it["license"] for it in packages).most_common():
        print(f"{count:4} {licence}")
    if refused := [it for it in packages if not is_permissive(it["license"] or "")]:
        sys.exit("\n".join(f"{it['name']} is under {it['license']}" for it in refused))
    if notices:
        notices.write_text("\n\n".join(map(notice, packages)) + "\n", encoding="utf-8")
    print(f"all {len(packages)} crates have a permissive licence")


if __name__ == "__main__":
    main()
