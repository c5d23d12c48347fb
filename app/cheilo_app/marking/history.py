"""Undo and redo."""

from typing import Generic, TypeVar

State = TypeVar("State")

_LONGEST = 500


class History(Generic[State]):
    """A row of immutable states, and a place in it."""

    def __init__(self, first: State) -> None:
        self._states = [first]
        self._place = 0
        self._gesture: str | None = None

    @property
    def now(self) -> State:
        """The current state."""
        return self._states[self._place]

    def record(self, state: State, gesture: str | None = None) -> None:
        """Add a step. Steps of one `gesture` in a row, such as nudges of one point, are undone together."""
        continues = gesture is not None and gesture == self._gesture
        self._states = [*self._states[: self._place + (not continues)], state][-_LONGEST:]
        self._place, self._gesture = len(self._states) - 1, gesture

    def amend(self, state: State) -> None:
        """Replace the current state with what followed from it."""
        self._states[self._place] = state

    def peek(self, steps: int) -> State | None:
        """The state so many steps on, or back if negative."""
        return self._states[self._place + steps] if 0 <= self._place + steps < len(self._states) else None

    def go(self, steps: int) -> None:
        """Move to a state that `peek` has shown."""
        self._place, self._gesture = self._place + steps, None
