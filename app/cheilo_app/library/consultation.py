"""Ties the photo on screen to its record: edits are saved and predictions frozen as they happen."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from cheilo.anatomy import Landmarks
from cheilo.errors import CheiloError
from cheilo.library import (
    Case,
    CasePhoto,
    Library,
    Patient,
    Stage,
    Visit,
    default_model,
    freeze,
    landmarks_of,
    load_photo,
    remember,
    save_landmarks,
    similar_cases,
)
from cheilo.library.cohort import care_of
from cheilo.library.pairs import markable
from cheilo.library.queue import expected_cleft
from cheilo.outcome import Model
from cheilo.photo import Photo
from cheilo.simulation import Simulation
from cheilo.text import tr, translatable
from cheilo_app.jobs import Job
from cheilo_app.library.matches import PICTURE_LANE, MatchList, ShownCase
from cheilo_app.library.session import Session
from cheilo_app.marking.model import MarkingModel
from cheilo_app.result.follow_up import as_follow_up
from cheilo_app.result.identity import Identity
from cheilo_app.result.model import ResultModel
from cheilo_app.viewer.picture import Picture

_EDITING_PAUSE_MS = 600
_MOST_FOLLOW_UPS = 3


@dataclass(frozen=True)
class Origin:
    """Where in the library a photo is filed. `queued` if the confirmation queue opened it."""

    case: Case
    visit: Visit
    record: CasePhoto
    queued: bool = False


def origin_of(library: Library, photo_id: str, queued: bool = False) -> Origin | None:
    """None once the photo is in the bin, erased, or no longer one that takes landmarks."""
    with library.reading():
        record = library.find(CasePhoto, photo_id)
        case = library.case(library.patient_id_of(record)) if record else None
        if record is None or case is None or case.patient.deleted or record not in markable(case):
            return None
        return Origin(case, library.get(Visit, record.parent), record, queued)


def _load(photo_id: str, queued: bool, library: Library, _progress: Job) -> tuple[Photo, Landmarks | None, Origin]:
    origin = origin_of(library, photo_id, queued)
    if origin is None:
        raise CheiloError(tr("This record is no longer in the library."))
    landmarks = origin.record.markup.landmarks
    if landmarks is None and origin.visit.stage is Stage.POST and (cleft := expected_cleft(origin.case, Stage.POST)):
        landmarks = Landmarks(cleft, {})
    return load_photo(library, origin.record), landmarks, origin


def _follow_up(months: float | None, record: CasePhoto, library: Library, _progress: Job) -> Callable[[], Picture]:
    picture = Picture.of(load_photo(library, record).pixels, points=landmarks_of(record).points)
    return partial(as_follow_up, picture, months, library.is_demo)


class Consultation(QObject):
    """`origin_changed` tells that the photo on screen has another record, or none."""

    origin_changed = Signal()
    similar_changed = Signal()

    def __init__(self, session: Session, marking: MarkingModel, result: ResultModel) -> None:
        super().__init__()
        self.session, self.marking, self.result = session, marking, result
        self.matches = MatchList(session, "similar")
        self._model: Model | None = None
        self._unsaved: tuple[CasePhoto, Photo, Landmarks] | None = None
        self._pause = QTimer(self, singleShot=True, interval=_EDITING_PAUSE_MS)
        self._pause.timeout.connect(self.flush)
        self.matches.changed.connect(self.similar_changed)
        marking.opened.connect(self._begin)
        marking.edited.connect(self._edited)
        marking.confirmed.connect(self._confirmed)
        result.settled.connect(self.keep_prediction)
        result.also_shown.connect(self.keep_prediction)
        result.settled.connect(self._find_similar)
        session.locking.connect(self.flush)
        session.closed.connect(self._leave)
        session.changed.connect(self._follow_record)
        session.model_chosen.connect(self._load_model)

    @property
    def origin(self) -> Origin | None:
        """The record of the photo on screen."""
        return self.marking.origin if isinstance(self.marking.origin, Origin) else None

    @property
    def patient(self) -> Patient | None:
        """Whose photo is on screen, if it is from the library."""
        return self.origin.case.patient if self.origin else None

    @property
    def similar(self) -> list[ShownCase]:
        """The similar cases whose pictures are ready."""
        return self.matches.cases

    def open(self, photo_id: str, queued: bool = False) -> None:
        """Put a frontal photo of the library on screen."""
        self.flush()
        self.session.run(partial(_load, photo_id, queued), self._loaded, key="open case")

    def _loaded(self, loaded: tuple[Photo, Landmarks | None, Origin]) -> None:
        self.marking.open_marked(*loaded)

    def adopt(self, origin: Origin | None) -> None:
        """The loose photo on screen has been given a record, or its record has changed."""
        self.marking.origin = origin
        if origin:
            patient = origin.case.patient
            self.result.identity = Identity(
                patient.hospital_number, patient.name, patient.birth_date, taken=origin.visit.date
            )
        self.origin_changed.emit()

    def _begin(self) -> None:
        self.flush()
        self.matches.clear()
        self._use_model()
        origin, library = self.origin, self.session.library
        if origin and library is None:
            # The library was locked while this photo was on its way.
            self.marking.close()
            return
        self.adopt(origin)
        if origin and origin.queued:
            self.marking.confirm_text = translatable("Confirm and go on (Enter)")
        item = origin.case.patient if origin else self.marking.source
        # Anyone can open the demo, so no real path goes into it.
        if library and item and not (origin.queued if origin else library.is_demo):
            self.session.save(lambda library: remember(library, item))
        if origin and not origin.queued and origin.visit.stage is Stage.PRE:
            self._take_choices(origin.case.patient)
            self._offer_follow_ups(origin)

    def _take_choices(self, patient: Patient) -> None:
        wanted = patient.procedure or patient.planned_procedure
        procedures = [procedure for procedure in self.result.procedures if procedure.id == wanted]
        age = patient.age_months
        # Not through `choose`, which would make this patient's procedure the user's usual one.
        self.result.choices = replace(
            self.result.choices,
            procedure=next(iter(procedures), None),
            age_months=round(age, 1) if age and age > 0 else None,
            care=care_of(patient),
        )

    def _offer_follow_ups(self, origin: Origin) -> None:
        confirmed = {photo.parent: photo for photo in markable(origin.case) if photo.markup.is_confirmed}
        visits = [visit for visit in origin.case.visits if visit.stage is Stage.POST and visit.id in confirmed]
        for visit in visits[-_MOST_FOLLOW_UPS:]:
            work = partial(_follow_up, origin.case.months_after(visit), confirmed[visit.id])
            self.session.run(work, partial(self._offer, origin.record.id, f"follow-up {visit.id}"), lane=PICTURE_LANE)

    def _offer(self, photo_id: str, key: str, captioned: Callable[[], Picture]) -> None:
        if self.origin and self.origin.record.id == photo_id:
            self.result.offer(key, captioned)

    def _edited(self) -> None:
        if self.origin and self.marking.photo:
            self._unsaved = self.origin.record, self.marking.photo, self.marking.state.landmarks
            self._pause.start()

    def _confirmed(self) -> None:
        self._edited()
        self.flush()

    def flush(self) -> None:
        """Save the landmarks now, without waiting for a pause in the editing."""
        unsaved, self._unsaved = self._unsaved, None
        if unsaved:
            self.session.save(lambda library: save_landmarks(library, *unsaved))

    def keep_prediction(self, simulation: Simulation | None = None) -> None:
        """Freeze a prediction for the photo on screen, by default the main one."""
        origin, simulation = self.origin, simulation or self.result.simulation
        if origin and simulation and simulation.photo.sha256 == origin.record.sha256:
            self.session.save(lambda library: freeze(library, origin.record, simulation.photo, simulation.prediction))

    def log_picture_export(self) -> None:
        """Record that a picture of the patient on screen is leaving the library."""
        self._log(translatable("Picture exported"))

    def log_landmark_export(self) -> None:
        """Record that their landmarks are."""
        self._log(translatable("Landmarks exported"))

    def _log(self, action: str) -> None:
        if patient := self.patient:
            self.session.save(lambda library: library.log(action, patient.id))

    def _find_similar(self) -> None:
        photo, simulation, library = self.marking.photo, self.result.simulation, self.session.library
        if photo is None or library is None or (library.is_demo and not photo.synthetic):
            self.matches.clear()
        elif simulation:
            prediction = simulation.prediction
            self.matches.ask(
                partial(
                    similar_cases,
                    landmarks=prediction.before,
                    procedure=prediction.procedure,
                    months=prediction.months,
                    exclude=self.patient.id if self.patient else None,
                    photo_sha256=photo.sha256,
                )
            )

    def _follow_record(self) -> None:
        if origin := self.origin:
            self.session.run(
                lambda library, _: origin_of(library, origin.record.id, origin.queued),
                partial(self._followed, origin),
                key="follow record",
            )
        if not self.matches.is_asked:
            self._find_similar()

    def _followed(self, old: Origin, new: Origin | None) -> None:
        if self.origin is not old:
            return
        if new:
            if new.case.patient != old.case.patient or new.visit != old.visit:
                self.adopt(new)
        elif not old.queued:
            self._leave()

    def _leave(self) -> None:
        self._unsaved = None
        if self.origin:
            self.marking.close()

    def _load_model(self) -> None:
        if self.session.library is None:
            self._take_model(None)
        self.session.run(lambda library, _: default_model(library), self._take_model, key="default model")

    def _take_model(self, model: Model | None) -> None:
        self._model = None if model is None or model.is_starter else model
        self._use_model()

    def _use_model(self) -> None:
        library, photo = self.session.library, self.marking.photo
        # A model that learnt from phantoms never predicts for a child.
        is_unfit = library is not None and library.is_demo and not (photo and photo.synthetic)
        model = None if is_unfit else self._model
        if model is not self.result.model:
            self.result.set_model(model)
