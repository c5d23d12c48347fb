import io

import pytest
from PIL import Image

from cheilo.library import (
    Patient,
    Stage,
    add_photo,
    create_library,
    load_photo,
    read_original,
    save_landmarks,
    visit_for,
)
from tests.app.driving import settle, small_phantom
from tests.library.cases import ALL_GIVEN, PASSPHRASE
from tests.library.conftest import quick  # noqa: F401


def as_camera_file(photo, quality=90):
    """A phantom's pixels without its mark, so that a real library takes them."""
    content = io.BytesIO()
    Image.fromarray(photo.pixels).save(content, "JPEG", quality=quality)
    return content.getvalue()


@pytest.fixture
def library(app, tmp_path):
    """An open library on screen, with three patients whose clefts are alike."""
    with create_library(tmp_path / "library", PASSPHRASE)[0] as library:
        for number, name in enumerate(("张三", "<b>Li</b>", "Wang")):
            patient = library.add(
                Patient(hospital_number=f"00{number + 1}", name=name, procedure="fisher", **ALL_GIVEN)
            )
            for stage, extent in ((Stage.PRE, "complete"), (Stage.POST, "repaired")):
                photo, landmarks = small_phantom(left=extent)
                visit = visit_for(library, patient, stage, None, 12.0 if stage is Stage.POST else None)
                record = add_photo(library, visit, read_original(as_camera_file(photo, 90 - number), "IMG.JPG"))
                save_landmarks(library, record, load_photo(library, record), landmarks)
        app.library.adopt(library)
        app.shell.show_page("library")
        settle(app)
        yield library
        app.library.lock()
        settle(app)
