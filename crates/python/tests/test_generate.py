"""`generate` and `arrays` give what the command gives, whole or in shares."""

import logging
from collections import Counter
from itertools import islice
from typing import Any

import numpy as np
import pytest
import sudoku_press as sp
from support import printed

REQUESTS: list[dict[str, Any]] = [
    {},
    {"count": 70, "difficulty": "hard"},
    {"difficulty": "easy:9,expert:4"},
    {"count": 20, "difficulty": "easy,hard", "order": "mixed"},
    {"count": 20, "order": "effort"},
    {"count": 2500, "no_rating": True, "symmetry": "none"},
    {"count": 10, "clues": "26-30", "spread": "even", "symmetry": "none"},
    {"count": 4, "fields": "question=puzzle,steps,depth", "blank": 0},
    {"count": 4, "variant": "killer"},
    {"count": 3, "variant": "samurai", "difficulty": "easy"},
    {"count": 5, "variant": "jigsaw", "size": 6, "difficulty": "easy"},
    # So few exist that most attempts are repeats.
    {"count": 12, "size": 4, "symmetry": "none"},
    {"count": 12, "method": "permutation", "clues": 79, "no_rating": True},
]


@pytest.mark.parametrize("keywords", REQUESTS, ids=str)
def test_records_are_those_of_jsonl_whole_and_in_shards(keywords: dict[str, Any]) -> None:
    expected = printed("generate", seed=7, **keywords)
    made = list(sp.generate(seed=7, **keywords))
    assert [list(it.items()) for it in made] == [list(it.items()) for it in expected]
    shares = [list(sp.generate(seed=7, shard=(k, 3), threads=k, **keywords)) for k in (1, 2, 3)]
    if keywords.get("order") == "mixed":
        assert sorted([*shares[0], *shares[1], *shares[2]], key=lambda it: it["index"]) == expected
    else:
        assert shares == [expected[0::3], expected[1::3], expected[2::3]]


@pytest.mark.parametrize("keywords", [{}, {"size": 6, "difficulty": "easy"}], ids=str)
def test_an_endless_stream_starts_as_a_pack_does(keywords: dict[str, Any]) -> None:
    pack = list(sp.generate(count=300, seed=1, **keywords))
    assert list(islice(sp.generate(count=None, seed=1, **keywords), 300)) == pack
    assert list(islice(sp.generate(count=None, seed=1, shard="2/3", **keywords), 100)) == pack[1::3]


def test_an_endless_mix_keeps_its_proportions_round_after_round() -> None:
    made = list(islice(sp.generate(count=None, difficulty="easy:1,hard:3", seed=1), 40))
    assert [it["index"] for it in made] == list(range(1, 41))
    assert Counter(it["difficulty"] for it in made[:8]) == {"easy": 2, "hard": 6}
    pack = sp.generate(difficulty="easy:10,hard:30", seed=1)
    assert {it["puzzle"] for it in made} == {it["puzzle"] for it in pack}


def test_an_endless_curriculum_takes_its_bins_in_turn() -> None:
    stream = sp.generate(count=None, clues=(27, 29), spread="even", symmetry="none", seed=1)
    assert [it["clues"] for it in islice(stream, 6)] == [27, 28, 29, 27, 28, 29]


def test_an_endless_stream_gives_all_that_exist_and_then_says_so() -> None:
    made: list[dict[str, Any]] = []
    with pytest.raises(
        sp.DataError, match="puzzles; ask for fewer.*`allow_equivalent=True`"
    ) as end:
        made.extend(sp.generate(count=None, size=4, seed=1, budget=0.05))
    assert f"found only {len({it['id'] for it in made})} " in str(end.value)


def test_the_first_of_very_many_comes_without_the_rest() -> None:
    assert next(sp.generate(count=400_000_000, difficulty="expert", seed=1))["index"] == 1


def test_exclusions_hold_in_every_kind_of_stream() -> None:
    sp.write(first := list(sp.generate(count=6, seed=1)), "old.csv")
    pack = list(sp.generate(count=6, seed=1, exclude="old.csv"))
    assert not {it["id"] for it in first} & {it["id"] for it in pack}
    assert list(sp.generate(count=6, seed=1, exclude=["old.csv"], shard=(2, 2))) == pack[1::2]
    assert list(islice(sp.generate(count=None, seed=1, exclude="old.csv"), 6)) == pack


def test_a_drawn_seed_is_logged(caplog: pytest.LogCaptureFixture) -> None:
    with caplog.at_level(logging.INFO, "sudoku_press"):
        made = list(sp.generate(count=2))
        [said] = caplog.messages
        assert list(sp.generate(count=2, seed=said.removeprefix("seed "))) == made
    assert caplog.messages == [said]


@pytest.mark.parametrize(
    "keywords",
    [
        {"count": 2500, "no_rating": True},
        {"count": 20, "difficulty": "easy,hard", "order": "effort"},
        {"count": 11, "shard": (2, 3)},
        {"count": 11, "shard": (3, 3), "size": 6, "difficulty": "easy"},
        {"count": 2, "size": 16, "difficulty": "easy"},
        {"count": 2, "variant": "samurai", "difficulty": "easy"},
    ],
    ids=str,
)
def test_arrays_hold_the_same_puzzles(keywords: dict[str, Any]) -> None:
    records = list(sp.generate(seed=3, **keywords))
    for array, field in zip(sp.arrays(seed=3, **keywords), ["puzzle", "solution"], strict=True):
        assert array.dtype == np.uint8 and array.flags.c_contiguous and array.flags.writeable
        rows = [[".123456789ABCDEFG".index(cell) for cell in it[field]] for it in records]
        assert array.tolist() == rows


def test_a_shard_may_be_empty() -> None:
    assert sp.arrays(count=2, seed=1, shard=(3, 4))[0].shape == (0, 81)
    assert list(sp.generate(count=2, seed=1, shard=(3, 4))) == []


@pytest.mark.parametrize("variant", ["killer", "jigsaw"])
def test_arrays_refuse_to_lose_part_of_a_puzzle(variant: str) -> None:
    with pytest.raises(ValueError, match="no place for its .*; use `generate`"):
        sp.arrays(variant=variant)


@pytest.mark.parametrize("size", [6, 9])
def test_every_shard_of_a_mix_gets_every_level(size: int) -> None:
    mix: dict[str, Any] = {"difficulty": "easy,medium", "order": "mixed", "size": size, "seed": 1}
    shares = [list(sp.generate(count=41, shard=(k, 2), **mix)) for k in (1, 2)]
    whole = sorted(shares[0] + shares[1], key=lambda it: it["index"])
    assert whole == list(sp.generate(count=41, **mix))
    for k, share in enumerate(shares, 1):
        assert 7 <= Counter(it["difficulty"] for it in share)["easy"] <= 14
        assert len(sp.arrays(count=41, shard=(k, 2), **mix)[0]) == len(share)
