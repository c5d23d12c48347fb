"""The photos whose landmarks nobody has confirmed, and proposing landmarks for them."""

from contextlib import suppress

from cheilo.anatomy import SIDES, Cleft, Extent, Landmarks
from cheilo.errors import CheiloError
from cheilo.library.pairs import before_photo, landmarks_of, markable
from cheilo.library.photos import load_photo
from cheilo.library.records import Case, CasePhoto, Markup, Stage, Visit
from cheilo.library.store import Library
from cheilo.photo import Photo


def waiting_counts(library: Library) -> tuple[int, int]:
    """How many photos are still to confirm, and how many of them are still to be given a proposal."""
    ((to_confirm, to_propose),) = library.rows("SELECT total(to_confirm), total(to_propose) FROM summaries")
    return int(to_confirm), int(to_propose)


def waiting(library: Library, *, untried: bool = False, patients: int = -1) -> list[CasePhoto]:
    """The queue, a patient at a time and before first, for at most that many `patients`."""
    column = "to_propose" if untried else "to_confirm"
    rows = library.rows(f"SELECT patient FROM summaries WHERE {column} ORDER BY number, patient LIMIT ?", patients)
    photos = (photo for (patient_id,) in rows for photo in markable(library.case(patient_id)))
    return [photo for photo in photos if not (photo.markup.is_confirmed or (untried and photo.markup.tried))]


def expected_cleft(case: Case, stage: Stage) -> Cleft | None:
    """What the record says that a photo from this stage should show."""
    before = before_photo(case)
    cleft = landmarks_of(before).cleft if before else case.patient.cleft
    return cleft.repaired() if cleft and stage is Stage.POST else cleft


def proposal(case: Case, stage: Stage, photo: Photo) -> Landmarks | None:
    """Unconfirmed landmarks, or None where there is no face or more than one."""
    from cheilo.marking import mark

    given = None
    if stage is Stage.POST:
        # A scar does not tell its side, so the record must; failing that, the commoner one, to be corrected.
        marked = (other.markup.landmarks.cleft for other in case.photos if other.markup.landmarks)
        cleft = expected_cleft(case, stage) or next((found.repaired() for found in marked if found.open_sides), None)
        is_repaired = cleft and any(cleft.on(side) is Extent.REPAIRED for side in SIDES)
        given = Landmarks(cleft if cleft and is_repaired else Cleft(left=Extent.REPAIRED), {})
    # Before surgery the cleft is found afresh, so that a mirrored photo disagrees with the record and stands out.
    with suppress(CheiloError):
        return mark(photo, given).landmarks
    return None


def propose_landmarks(library: Library, record: CasePhoto) -> bool:
    """Save a proposal for one photo, unless someone has marked it meanwhile. Returns whether there is one."""
    landmarks = None
    # A photo that is damaged or has just been erased must not stop the queue.
    with suppress(CheiloError):
        visit = library.get(Visit, record.parent)
        landmarks = proposal(library.case(visit.parent), visit.stage, load_photo(library, record))
    with library.writing():
        stored = library.find(CasePhoto, record.id)
        if stored and not stored.markup.tried and stored.markup == record.markup:
            library.update(stored, markup=Markup(record.markup.orientation, landmarks, tried=True))
    return landmarks is not None
