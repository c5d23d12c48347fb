"""Progress of long jobs: a callback that takes the fraction done, and cancels by raising `Cancelled`."""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

T = TypeVar("T")
Progress = Callable[[float], None]


def no_progress(_fraction: float) -> None:
    """For callers that show none."""


def counted(items: Sequence[T], progress: Progress) -> Iterator[T]:
    """The items, with progress reported before each."""
    for done, item in enumerate(items):
        progress(done / len(items))
        yield item


def part(progress: Progress, start: float, end: float) -> Progress:
    """Progress for a step that takes a job from `start` to `end`."""
    return lambda fraction: progress(start + (end - start) * fraction)
