"""Which of a case's photos make before-and-after pairs."""

from dataclasses import dataclass

from cheilo.anatomy import SIDES, Extent, Landmarks
from cheilo.library.records import Case, CasePhoto, Patient, Stage, View, Visit
from cheilo.text import tr


@dataclass(frozen=True)
class Pair:
    """Two confirmed frontal photos of one patient. `months` since surgery may be unknown."""

    patient: Patient
    before: CasePhoto
    after: CasePhoto
    months: float | None


def landmarks_of(photo: CasePhoto) -> Landmarks:
    """The landmarks of a photo that is known to have them, such as one of a pair."""
    assert photo.markup.landmarks is not None
    return photo.markup.landmarks


def markable(case: Case) -> list[CasePhoto]:
    """The photos that take landmarks: frontal ones from before and after surgery."""
    visits = {visit.id for visit in case.visits if visit.stage is not Stage.INTRA}
    return [photo for photo in case.photos if photo.view is View.FRONTAL and photo.parent in visits]


def _confirmed(case: Case, stage: Stage) -> list[tuple[Visit, CasePhoto]]:
    """One photo a visit, in order of time."""
    ready = {photo.parent: photo for photo in markable(case) if photo.markup.is_confirmed}
    return [(visit, ready[visit.id]) for visit in case.visits if visit.stage is stage and visit.id in ready]


def before_photo(case: Case) -> CasePhoto | None:
    """The last confirmed photo of the open cleft."""
    photos = [photo for _, photo in _confirmed(case, Stage.PRE) if landmarks_of(photo).cleft.open_sides]
    return photos[-1] if photos else None


def _shows_repair_of(before: CasePhoto, after: CasePhoto) -> bool:
    was, now = landmarks_of(before).cleft, landmarks_of(after).cleft
    return all((now.on(side) is Extent.REPAIRED) == (was.repaired().on(side) is Extent.REPAIRED) for side in SIDES)


def _before_revision(case: Case, visit: Visit) -> bool:
    patient = case.patient
    if not (patient.revised or patient.revisions):
        return True
    dates = [revision.date for revision in patient.revisions if revision.date]
    if dates and len(dates) == len(patient.revisions) and visit.date:
        return visit.date < min(dates)
    # Without dates, only the first follow-up can be taken to show the first operation's result.
    return visit == next(other for other in case.visits if other.stage is Stage.POST)


def pairs_of(case: Case) -> list[Pair]:
    """One pair for each follow-up visit that shows the first operation's result, whatever the consent."""
    before = before_photo(case)
    if before is None:
        return []
    pairs = [
        Pair(case.patient, before, after, case.months_after(visit))
        for visit, after in _confirmed(case, Stage.POST)
        if _shows_repair_of(before, after) and _before_revision(case, visit)
    ]
    return [pair for pair in pairs if pair.months is None or pair.months >= 0]


def what_pairs_need(case: Case) -> str:
    """The next step before this case can be shown or trained on, consent apart; empty if there is none."""
    before, afters = before_photo(case), _confirmed(case, Stage.POST)
    if before is None:
        return tr("This case needs a frontal photo of the open cleft with confirmed landmarks.")
    if not afters:
        return tr("This case needs a frontal follow-up photo with confirmed landmarks.")
    if not any(_shows_repair_of(before, after) for _, after in afters):
        return tr("The repaired side in the follow-up photos is not the cleft side. One photo may be mirrored.")
    pairs = pairs_of(case)
    if not pairs:
        return tr("The follow-up photos are dated before the surgery or after a revision, so they are left out.")
    if not case.patient.procedure:
        return tr("This case needs its performed procedure.")
    if all(pair.months is None for pair in pairs):
        return tr("This case needs the date of surgery and of a follow-up visit, or the months between them.")
    return ""
