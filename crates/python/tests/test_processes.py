"""Threads, signals and worker processes."""

import multiprocessing
import os
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from itertools import islice
from pathlib import Path
from typing import Any

import pytest
import sudoku_press as sp
from support import COMMAND, OPEN, RECIPE, X_WING, recipe

on_unix = pytest.mark.skipif(sys.platform == "win32", reason="it needs fork, FIFOs or SIGINT")


def share(k: int) -> list[dict[str, Any]]:
    return list(islice(sp.generate(count=None, seed=9, shard=(k, 3), threads=2), 20))


@pytest.mark.parametrize("method", multiprocessing.get_all_start_methods())
def test_workers_share_one_stream(method: str) -> None:
    # The parent has had threads of its own.
    whole = list(sp.generate(count=60, seed=9, threads=2))
    with multiprocessing.get_context(method).Pool(3) as pool:
        shares = pool.map_async(share, [1, 2, 3]).get(120)
    assert shares == [whole[0::3], whole[1::3], whole[2::3]]


@on_unix
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_an_iterator_passes_a_fork_only_before_it_has_begun() -> None:
    whole = list(sp.generate(count=3000, seed=1, order="effort"))
    fresh, begun = sp.generate(count=3, seed=1), sp.generate(count=3000, seed=1, order="effort")
    first = list(islice(begun, 500))

    def child() -> None:
        assert len(list(fresh)) == 3
        with pytest.raises(RuntimeError, match="before a fork"):
            next(begun)

    process = multiprocessing.get_context("fork").Process(target=child, daemon=True)
    process.start()
    process.join(120)
    assert process.exitcode == 0
    assert [*first, *begun] == whole


def read_a_silent_pipe() -> None:
    os.mkfifo("pipe")
    try:
        next(sp.read("pipe"))
    finally:
        os.remove("pipe")


LONG_CALLS: dict[str, Callable[[], object]] = {
    "a rare puzzle": lambda: next(sp.generate(clues=17, symmetry="none", budget=1000, seed=1)),
    "an endless list": lambda: list(sp.generate(count=None, seed=1)),
    "a far shard": lambda: next(sp.generate(count=None, seed=1, shard=(2**60, 2**60))),
    "arrays": lambda: sp.arrays(count=10**6, difficulty="expert", threads=1, seed=1),
    "solve": lambda: sp.solve(OPEN, count=4_000_000_000),
    "write": lambda: sp.write([X_WING] * 1000, "a.csv", augment=10_000, seed=1),
    "a pipe": read_a_silent_pipe,
    "build": lambda: sp.build(recipe(RECIPE.replace("40", "10_000_000"))),
}


@on_unix
@pytest.mark.parametrize("name", LONG_CALLS)
def test_another_thread_runs_meanwhile_and_its_ctrl_c_stops_the_call(name: str) -> None:
    sent = []

    def interrupt() -> None:
        sent.append(time.monotonic())
        os.kill(os.getpid(), signal.SIGINT)

    # A shell starts its background jobs with the signal ignored.
    former = signal.signal(signal.SIGINT, signal.default_int_handler)
    timer = threading.Timer(0.3, interrupt)
    try:
        with pytest.raises(KeyboardInterrupt):
            timer.start()
            LONG_CALLS[name]()
        assert time.monotonic() - sent[0] < 1
    finally:
        timer.cancel()
        signal.signal(signal.SIGINT, former)
    assert {it.name for it in Path().iterdir()} <= {"pack.toml", "output"}


@pytest.mark.skipif(sys.platform != "linux", reason="it counts threads in /proc")
def test_a_dropped_iterator_leaves_no_thread() -> None:
    before = set(os.listdir("/proc/self/task"))
    for _ in range(5):
        next(sp.generate(count=None, threads=3))
    deadline = time.monotonic() + 30
    while not set(os.listdir("/proc/self/task")) <= before:
        assert time.monotonic() < deadline
        time.sleep(0.01)


def test_a_program_ends_with_an_iterator_under_way(tmp_path: Path) -> None:
    program = "import sudoku_press as sp; it = sp.generate(count=3000, order='effort'); next(it)"
    environment = {**os.environ, "TMPDIR": str(tmp_path)}
    done = subprocess.run(
        [sys.executable, "-c", program], env=environment, capture_output=True, check=False
    )
    assert (done.returncode, done.stderr, list(tmp_path.iterdir())) == (0, b"", [])


@on_unix
def test_ctrl_c_stops_the_command() -> None:
    command = [*COMMAND, "generate", "-n", "100000000", "--seed", "1", "-o", "a.csv", "-o", "-"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        assert process.stdout and process.stdout.readline()
        process.send_signal(signal.SIGINT)
        assert process.communicate(timeout=60)[1] == b"interrupted\n"
    assert (process.returncode, list(Path().iterdir())) == (130, [])
