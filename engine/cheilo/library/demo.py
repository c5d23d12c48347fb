"""A library of phantoms with simulated results, for trying everything without a patient."""

import datetime
from dataclasses import replace
from pathlib import Path

import numpy as np

from cheilo.anatomy import Landmarks, face_frame
from cheilo.anatomy.phantom import Look, close_up, draw_phantom
from cheilo.arrays import Points, as_point
from cheilo.library.keys import DEMO_PASSPHRASE
from cheilo.library.opening import create_library, is_library, open_library, read_header
from cheilo.library.photos import add_photo, read_original, save_landmarks, visit_for
from cheilo.library.predictions import freeze
from cheilo.library.progress import Progress, counted, no_progress
from cheilo.library.records import DAYS_PER_MONTH, Consent, Patient, Purpose, Stage
from cheilo.library.store import Library
from cheilo.outcome import predict
from cheilo.outcome.simulated_cohort import simulated_patient, simulated_visit
from cheilo.photo import encode_photo
from cheilo.text import tr

PATIENTS = 48
_SIZE = 400
# In mouth widths.
_HABIT = 0.04
_MONTHS = (6, 12, 12, 24)


def open_demo(folder: Path, progress: Progress = no_progress, patients: int = PATIENTS) -> Library:
    """Open the demo library in `folder`, first drawing whichever of its cases are still missing."""
    if is_library(folder) and read_header(folder).demo:
        library = open_library(folder, DEMO_PASSPHRASE)
    else:
        library, _ = create_library(folder, DEMO_PASSPHRASE, demo=True)
    try:
        for number in counted(range(library.setting("demo_cases", int) or 0, patients), progress):
            with library.writing():
                _add_case(library, number)
                library.set_setting("demo_cases", number + 1)
    except BaseException:
        library.close()
        raise
    return library


def _with_habit(after: Points) -> Points:
    """The demo's surgeons leave the lip a little shorter than the starter expects, which gives training work to do."""
    frame = face_frame(after)
    lifted = {name: as_point(after[name] - _HABIT * frame.axes[1]) for name in ("cphi_r", "ls", "cphi_l")}
    return {**after, **lifted}


def _add_case(library: Library, number: int) -> None:
    """Every twelfth case awaits surgery, and as many have landmarks to confirm or lack a consent."""
    rng, kind = np.random.default_rng(number + 1), number % 12
    simulated = simulated_patient(rng, bilateral=number % 4 == 3)
    visit = simulated_visit(rng, simulated, _MONTHS[number % 3 + number % 2], ideal=True)
    operated = datetime.date(2021, 1, 4) + datetime.timedelta(weeks=2 * number)

    def months_on(months: float) -> datetime.date:
        return operated + datetime.timedelta(round(months * DAYS_PER_MONTH))

    patient = Patient(
        hospital_number=f"DEMO-{number + 1:02}",
        name=tr("Synthetic phantom"),
        birth_date=months_on(-simulated.age_months),
        cleft=visit.cleft,
        planned_procedure=visit.procedure,
    )
    patient = library.add(patient)
    photos = [(Stage.PRE, months_on(-0.1), Landmarks(visit.cleft, visit.before))]
    if kind != 0:
        answers = {purpose.value: Consent.GIVEN for purpose in Purpose if kind != 5}
        library.update(patient, procedure=visit.procedure, surgery_date=operated, surgeon="AB"[number % 2], **answers)
        library.update(patient, revised=number % 7 == 4)
        photos.append(
            (Stage.POST, months_on(visit.months), Landmarks(visit.cleft.repaired(), _with_habit(visit.after)))
        )
    tone = rng.uniform(0.05, 0.9)
    for stage, date, landmarks in photos:
        landmarks = close_up(landmarks, _SIZE)
        photo = draw_phantom(landmarks, _SIZE, tone, number, Look(scar=min(1.0, 2 / visit.months)))
        original = read_original(encode_photo(photo, "JPEG"), f"phantom-{stage}.jpg")
        record = add_photo(library, visit_for(library, patient, stage, date), original)
        if kind == 9:
            landmarks = replace(landmarks, proposed=dict.fromkeys(landmarks.points, 0.9))
        photo = replace(photo, sha256=record.sha256)
        save_landmarks(library, record, photo, landmarks)
        if stage is Stage.PRE and kind not in (0, 9):
            prediction = predict(landmarks, visit.procedure, months=visit.months, age_months=simulated.age_months)
            freeze(library, record, photo, prediction, datetime.datetime.combine(date, datetime.time(10), datetime.UTC))
