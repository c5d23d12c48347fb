"""The answer to one question about past cases, with its pictures, kept true to the families' consent."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QObject, Signal

from cheilo.library import Library, Matches, SimilarCase, pair_pictures
from cheilo.text import tr
from cheilo_app.jobs import Job
from cheilo_app.library.session import Session
from cheilo_app.viewer.picture import Picture

PICTURE_LANE = "library-pictures"
Pictures = tuple[Picture, Picture]


@dataclass(frozen=True)
class ShownCase:
    """Another child's nose and lip, before and after. Only `case.pair` names them."""

    case: SimilarCase
    before: Picture
    after: Picture

    @property
    def caption(self) -> str:
        """The procedure, the time since surgery and the grade."""
        return self.case.caption


def _identity(case: SimilarCase) -> str:
    return repr((case.pair.before, case.pair.after, case.mirrored))


def _pictures(case: SimilarCase, library: Library, _progress: Job) -> Pictures:
    before, after = pair_pictures(library, case)
    titles = tr("Another child, before"), tr("Another child, after")
    if case.synthetic:
        titles = tr("Synthetic case, before"), tr("Synthetic case, after")
    note = tr("Mirrored to match the cleft side") if case.mirrored else ""
    return (
        Picture.of(before.pixels, titles[0], before.points, note=note),
        # The pair is aligned already. With the same points, a viewer moves both alike.
        Picture.of(after.pixels, titles[1], before.points, note=" · ".join(filter(None, (case.caption, note)))),
    )


class MatchList(QObject):
    """Asks again after every change to the library, so that a withdrawal takes a case off the screen."""

    changed = Signal()

    def __init__(self, session: Session, name: str) -> None:
        super().__init__()
        self._session, self._name = session, name
        self._question: Callable[[Library], Matches] | None = None
        self._pictures: dict[str, Pictures | None] = {}
        self.answer: Matches | None = None
        session.changed.connect(self._ask_again)
        session.closed.connect(self.clear)

    @property
    def is_asked(self) -> bool:
        """Whether there is a question."""
        return self._question is not None

    @property
    def cases(self) -> list[ShownCase]:
        """Those of the answer whose pictures are ready."""
        found = ((case, self._pictures.get(_identity(case))) for case in (self.answer.cases if self.answer else ()))
        return [ShownCase(case, *pictures) for case, pictures in found if pictures]

    def ask(self, question: Callable[[Library], Matches]) -> None:
        """Replace the question. The old answer stays until the new one comes."""
        self._question = question
        self._ask_again()

    def clear(self) -> None:
        """Drop the question and every picture."""
        self._question = None
        self._session.cancel(self._name)
        self._show(None)

    def _ask_again(self) -> None:
        if question := self._question:
            self._session.run(lambda library, _: question(library), self._show, key=self._name, failed=self._fail)

    def _fail(self, message: str) -> None:
        self._show(Matches(note=message))

    def _show(self, answer: Matches | None) -> None:
        if answer == self.answer and answer is not None:
            return
        self.answer, old = answer, self._pictures
        wanted = {_identity(case): case for case in (answer.cases if answer else ())}
        self._pictures = {key: old.get(key) for key in wanted}
        self._session.cancel(*(self._name + key for key in old.keys() - wanted))
        for key, case in wanted.items():
            if key not in old:
                self._session.run(
                    partial(_pictures, case), partial(self._add, key), key=self._name + key, lane=PICTURE_LANE
                )
        self.changed.emit()

    def _add(self, key: str, pictures: Pictures) -> None:
        if key in self._pictures:
            self._pictures[key] = pictures
            self.changed.emit()
