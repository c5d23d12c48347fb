"""Generated patients and photos for the library's tests and benchmarks."""

import datetime
import io
import itertools

import numpy as np
from PIL import ExifTags, Image

from cheilo.anatomy import Cleft
from cheilo.anatomy.simulated import simulated_face
from cheilo.library import Consent, Patient, Purpose, Stage, add_photo, read_original, visit_for
from cheilo.library.records import Markup

PASSPHRASE = "correct horse 电池"
LEFT = Cleft(left="complete")
ALL_GIVEN = {purpose.value: Consent.GIVEN for purpose in Purpose}
_seeds = itertools.count(10_000)


def jpeg(seed=None, side=32, taken=None):
    """A picture of noise, different for every seed."""
    pixels = np.random.default_rng(next(_seeds) if seed is None else seed).integers(0, 256, (side, side, 3), np.uint8)
    exif, content = Image.Exif(), io.BytesIO()
    if taken:
        exif.get_ifd(ExifTags.IFD.Exif)[ExifTags.Base.DateTimeOriginal] = taken
    Image.fromarray(pixels).save(content, "JPEG", exif=exif)
    return content.getvalue()


def write_archive(folder, *paths):
    for path in paths:
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(jpeg())
    return folder


def new_photo(library, patient, stage=Stage.PRE, date=None, months=None, landmarks=None):
    visit = visit_for(library, patient, stage, date, months)
    photo = add_photo(library, visit, read_original(jpeg(), "IMG_1.JPG"))
    return library.update(photo, markup=Markup(landmarks=landmarks, tried=True)) if landmarks else photo


def new_pair(library, number="0012345", seed=0, cleft=LEFT, before=None, after=None, **fields):
    """A patient who has consented to everything, with confirmed photos from before and a year after surgery."""
    rng = np.random.default_rng(seed)
    fields = {
        "name": f"Test {number}",
        "procedure": "millard",
        "birth_date": datetime.date(2019, 1, 1),
        "surgery_date": datetime.date(2019, 5, 1),
        **ALL_GIVEN,
        **fields,
    }
    with library.writing():
        patient = library.add(Patient(hospital_number=number, **fields))
        new_photo(library, patient, Stage.PRE, landmarks=before or simulated_face(rng, cleft))
        after = after or simulated_face(rng, cleft.repaired())
        new_photo(library, patient, Stage.POST, datetime.date(2020, 5, 1), landmarks=after)
    return patient


def contents(library):
    """Every record, to compare two libraries or two moments."""
    tables = ("patients", "visits", "photos", "predictions")
    return {table: library.rows(f"SELECT data FROM {table} ORDER BY id") for table in tables}
