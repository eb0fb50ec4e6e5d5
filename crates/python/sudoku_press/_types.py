"""The types of the keywords. A test holds them to the options that the libraries declare."""

import datetime
import os
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, TypeAlias, TypedDict

from numpy.typing import NDArray

StrPath: TypeAlias = str | os.PathLike[str]
Paths: TypeAlias = StrPath | Iterable[StrPath]
Texts: TypeAlias = str | Iterable[str]
Puzzle: TypeAlias = str | Mapping[str, Any] | Sequence[int] | Sequence[Sequence[int]] | NDArray[Any]


class _Threads(TypedDict, total=False):
    threads: int | None


class _Shard(TypedDict, total=False):
    shard: str | tuple[int, int] | None


class _Fields(TypedDict, total=False):
    fields: Texts | None
    blank: str | int | None


class _Shape(TypedDict, total=False):
    size: int | None
    variant: str | None
    box: str | None
    column: Texts | None


class ArraysKeywords(_Shape, _Shard, _Threads, total=False):
    count: int | None
    difficulty: Texts | None
    rating: str | float | tuple[float, float] | None
    technique: str | None
    clues: str | int | tuple[int, int] | None
    pattern: Paths | None
    spread: str | None
    bins: str | Iterable[float] | None
    symmetry: str | None
    method: str | None
    seed: int | str | None
    generator: int | None
    order: str | None
    exclude: Paths | None
    allow_equivalent: bool
    budget: float | None
    no_rating: bool
    nested: bool


class GenerateKeywords(ArraysKeywords, _Fields): ...


class PositionKeywords(_Shape, total=False):
    date_order: str | None
    skip_invalid: bool


class RateKeywords(PositionKeywords, _Fields, total=False):
    nested: bool


class SolveKeywords(PositionKeywords, _Fields, total=False):
    count: int | None
    list: bool


class ReadKeywords(RateKeywords, _Threads, total=False):
    no_rating: bool
    augment: int | None
    seed: int | str | None


class WriteKeywords(ReadKeywords, total=False):
    format: str | None
    no_header: bool
    solutions: str | None
    cover: Paths | None
    template: StrPath | None
    title: str | None
    subtitle: str | None
    author: str | None
    isbn: str | None
    publisher: str | None
    edition: str | int | None
    published: str | int | datetime.date | None
    front: Paths | None
    back: Paths | None
    logo: StrPath | None
    cover_design: str | None
    blurb: str | None
    cover_colour: str | None
    cover_text_colour: str | None
    cover_accent_colour: str | None
    cover_art: StrPath | None
    cover_wrap: StrPath | None
    spine: str | None
    language: StrPath | None
    symbols: StrPath | None
    qr: str | None
    per_page: int | None
    page: str | None
    paper: str | None
    first_number: int | None
    extra_pages: int | None
    hints: bool
    lessons: bool
    grid_size: str | None


class BuildKeywords(_Shard, _Threads, total=False):
    out: StrPath | None
    check: bool
    append_only: bool


class VerifyKeywords(PositionKeywords, _Threads, total=False):
    allow_equivalent: bool
    no_rating: bool
    nested: bool
