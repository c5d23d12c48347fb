import json
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from cheilo.anatomy import Cleft, check_landmarks, read_landmarks, write_landmarks
from cheilo.anatomy.landmark_file import decode_landmarks, encode_landmarks
from cheilo.anatomy.simulated import simulated_face
from cheilo.errors import CheiloError
from cheilo.photo import Orientation, Photo

PHOTO = Photo(np.random.default_rng(0).integers(0, 256, (300, 320, 3), np.uint8), "a" * 64)
LANDMARKS = simulated_face(np.random.default_rng(1), Cleft(left="complete"), size=300)
PLAIN = {"format": 1, "cleft": {"right": "none", "left": "complete"}, "points": LANDMARKS.points}
orientations = st.builds(Orientation, st.booleans(), st.integers(0, 3))


@given(st.integers(0, 10_000), orientations, orientations)
def test_a_marking_comes_back_whole_with_its_photo_turned_as_it_was(seed, first, second):
    landmarks = simulated_face(np.random.default_rng(seed), size=300)
    photo, landmarks = PHOTO, replace(landmarks, proposed={"al_r": 0.25}, cleft_confirmed=False, mm_per_pixel=0.2)
    for change in (first, second):
        photo, landmarks = photo.reoriented(change), landmarks.reoriented(change, photo.size)
    check_landmarks(landmarks, photo.size)

    reopened, read = decode_landmarks(encode_landmarks(photo, landmarks), PHOTO.reoriented(first))

    assert read == landmarks
    assert np.array_equal(reopened.pixels, photo.pixels)


@given(orientations, st.integers(0, 319), st.integers(0, 299))
def test_a_point_follows_its_pixel(change, x, y):
    column, row = change.move((x, y), PHOTO.size)
    assert np.array_equal(PHOTO.reoriented(change).pixels[row, column], PHOTO.pixels[y, x])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_saved_by_a_windows_editor_reads_the_same(encoding):
    text = json.dumps(PLAIN, indent=2).replace("\n", "\r\n").replace("complete", "Complete")
    assert decode_landmarks(text.encode(encoding), PHOTO)[1] == LANDMARKS


def test_another_photos_landmarks_are_refused(tmp_path):
    write_landmarks(tmp_path / "张三.json", PHOTO, LANDMARKS)
    with pytest.raises(CheiloError, match=r"张三\.json.*another photo"):
        read_landmarks(tmp_path / "张三.json", replace(PHOTO, sha256="b" * 64))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (rb'{"points": {"\ud800": [1, 2]}}', "not a landmark file"),
        (b"", "not a landmark file"),
        (b"[" * 100_000, "not a landmark file"),
        (b'{"format": 2, "shapes": []}', "format 2"),
        (b'{"cleft": {"left": "total"}, "points": {}}', "total"),
        (b'{"points": {"sn": [1, 2, 3]}}', "sn must be two numbers"),
        (b'{"points": {"sn": [NaN, 2]}}', "sn .* not a finite"),
        (b'{"points": {"sn": [1, 2], "SN": [3, 4]}}', "sn .*twice"),
        (b'{"points": {"sn": [1, 2], "sn": [3, 4]}}', "sn .*twice"),
        (b'{"points": {"sn": [500, 2]}}', "sn .* outside the photo"),
    ],
)
def test_a_bad_file_names_its_fault(content, cause):
    with pytest.raises(CheiloError, match=cause):
        decode_landmarks(content, PHOTO)


values = st.recursive(
    st.none() | st.booleans() | st.floats() | st.integers() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["sn", "left", "sha256"]), inner),
)


@given(st.sampled_from(["format", "cleft", "points", "photo", "confirmed", "confidence", "mm_per_pixel"]), values)
def test_any_value_in_any_field_is_read_or_refused(field, value):
    try:
        _, landmarks = decode_landmarks(json.dumps({**PLAIN, field: value}).encode(), PHOTO)
    except CheiloError as error:
        assert str(error)
    else:
        assert np.isfinite(list(landmarks.points.values())).all()
