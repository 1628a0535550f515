"""An immutable list that grows at one end without being copied."""

from collections.abc import Iterator
from typing import Generic, NamedTuple, TypeVar

T = TypeVar("T")


class Chain(NamedTuple, Generic[T]):
    latest: T
    earlier: "Chain[T] | None"


def newest_first(chain: Chain[T] | None) -> Iterator[T]:
    while chain:
        yield chain.latest
        chain = chain.earlier


def oldest_first(chain: Chain[T] | None) -> list[T]:
    return list(newest_first(chain))[::-1]
