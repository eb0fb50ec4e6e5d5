"""The snippets of the manual run, in their order."""

import re
import subprocess
import sys
from pathlib import Path

import sudoku_press as sp
from support import CHECKOUT, recipe


def run_snippets(page: str) -> int:
    text = (CHECKOUT / page).read_text(encoding="utf-8")
    snippets = re.findall(r"(?ms)^```python\n(.*?)^```", text)
    for snippet in snippets:
        Path("snippet.py").write_text(f"import sudoku_press as sp\n{snippet}", encoding="utf-8")
        subprocess.run([sys.executable, "snippet.py"], check=True, timeout=300)
    return len(snippets)


def test_the_manual_runs_and_dask_gives_the_bytes_of_a_plain_build() -> None:
    plain = sp.build(recipe(name="dataset.toml"), out="plain")
    assert run_snippets("docs/python.md") >= 5
    for name in "all.jsonl", "manifest.json":
        assert Path("output/dataset", name).read_bytes() == (plain / name).read_bytes()


def test_the_readme_runs() -> None:
    assert run_snippets("README.md") >= 1
