"""An immutable list that grows at one end without being copied."""

from typing import Generic, NamedTuple, TypeVar

T = TypeVar("T")


class Chain(NamedTuple, Generic[T]):
    latest: T
    earlier: "Chain[T] | None"


def oldest_first(chain: Chain[T] | None) -> list[T]:
    items = []
    while chain:
        items.append(chain.latest)
        chain = chain.earlier
    return items[::-1]
