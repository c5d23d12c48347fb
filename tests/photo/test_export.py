import io

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import ExifTags, Image, ImageSequence

from cheilo.errors import CheiloError
from cheilo.photo import (
    Photo,
    decode_photo,
    fonts,
    labelled,
    origin,
    read_photo,
    shrink,
    side_by_side,
    write_animation,
    write_photo,
    write_simulation,
)
from cheilo.photo.strip import AMBER, GROUND, has_strip
from tests.photo.pictures import difference, gradient, saved

LINES = ["Millard, 12 months after surgery", "Starter model <simulated> & not validated on patients. 初始模型"]


def test_a_png_keeps_every_pixel_above_the_strip(tmp_path):
    write_simulation(tmp_path / "模拟.PNG", gradient(300, 200), LINES)
    with Image.open(tmp_path / "模拟.PNG") as image:
        assert (np.asarray(image) == labelled(gradient(300, 200), LINES)).all()
        assert (np.asarray(image)[:200] == gradient(300, 200)).all()
        assert "&lt;simulated&gt; &amp; not validated on patients. 初始模型" in image.info["xmp"].decode()


@pytest.mark.parametrize("name", ["after.png", "after.jpg"])
def test_metadata_alone_marks_a_simulation(tmp_path, name):
    write_simulation(tmp_path / name, gradient(), LINES)  # Too narrow for the strip to be recognised.
    with pytest.raises(CheiloError, match=f"{name} is a simulation"):
        read_photo(tmp_path / name)


@given(st.integers(300, 1500), st.floats(0.5, 1.3), st.integers(50, 95), st.sampled_from([None, *Image.Transpose]))
def test_the_strip_alone_marks_a_simulation(width, scale, quality, turn):
    image = Image.fromarray(labelled(gradient(width, 150), LINES))
    size = max(300, round(width * scale))
    image = image.resize((size, round(image.height * size / width)))
    with pytest.raises(CheiloError, match="is a simulation"):
        decode_photo(saved(image if turn is None else image.transpose(turn), "JPEG", quality=quality), "forwarded.jpg")


@pytest.mark.parametrize("colours", [((255, 255, 255), (0, 0, 0)), (AMBER, GROUND)])
@pytest.mark.parametrize("marks", [20, 60, 61, 62, 100])
def test_a_ruler_along_the_edge_is_no_strip(colours, marks):
    pixels = gradient(1200, 600)
    pixels[-10:] = np.array(colours)[np.arange(1200) * marks // 1200 % 2]
    assert not has_strip(pixels)


@pytest.mark.parametrize("name", ["photo.png", "photo.jpg"])
@pytest.mark.parametrize("synthetic", [False, True])
def test_a_phantom_stays_synthetic(tmp_path, name, synthetic):
    write_photo(tmp_path / name, Photo(gradient(), "", synthetic=synthetic))
    assert read_photo(tmp_path / name).synthetic == synthetic


@pytest.mark.parametrize("name", ["after.png", "after.jpg"])
def test_no_camera_metadata_leaves(tmp_path, name):
    exif = Image.Exif()
    exif[ExifTags.Base.Artist] = "private"
    photo = decode_photo(saved(gradient(), "JPEG", exif=exif, comment="private", xmp=b"private"), "before.jpg")
    write_simulation(tmp_path / name, photo.pixels, LINES)
    assert b"private" not in (tmp_path / name).read_bytes()


@given(st.integers(60, 900), st.text("ab 唇裂，W", max_size=150))
def test_words_stay_inside_the_strip(width, line):
    words = labelled(gradient(width, 10), [line])[10 : -max(3, round(width / 120))]
    assert (words[:, -3:] == GROUND).all() and (words[-2:] == GROUND).all()
    assert (words != GROUND).any()


def test_the_letters_grow_with_the_photo():
    small, large = (len(labelled(gradient(width, 8), LINES)) - 8 for width in (1000, 6000))
    assert large / small == pytest.approx(6, rel=0.1)


def test_chinese_is_drawn_and_not_boxed():
    if fonts.chinese_font_file() is None:
        pytest.skip("no Chinese font is installed")
    assert (labelled(gradient(300, 8), ["唇"]) != labelled(gradient(300, 8), ["裂"])).any()


def test_the_strip_needs_no_installed_font(monkeypatch):
    monkeypatch.setattr(fonts, "chinese_font_file", lambda: None)
    assert (labelled(gradient(300, 8), ["a"]) != labelled(gradient(300, 8), ["b"])).any()


def test_side_by_side_keeps_colour_and_one_scale():
    sheet = side_by_side([gradient(300, 200), gradient(300, 200)[::-1]], ["Before", "Simulation"])
    assert (sheet[-200:, :300] == gradient(300, 200)).all()
    assert (sheet[-200:, -300:] == gradient(300, 200)[::-1]).all()
    assert side_by_side([gradient(400, 200), gradient(200, 200)], ["a", "b"], max_side=200).shape[1] == 200 + 6 + 100


@pytest.mark.parametrize("suffix", [".gif", ".webp", ".png"])
def test_every_frame_of_an_animation_is_labelled(tmp_path, suffix):
    frames = [np.roll(gradient(320, 100), 40 * step, axis=1) for step in range(3)]
    write_animation(tmp_path / f"closure{suffix}", frames, LINES)
    image = Image.open(io.BytesIO((tmp_path / f"closure{suffix}").read_bytes()))
    assert origin.recorded_in(image) == origin.SIMULATION
    shown = [np.asarray(frame.convert("RGB")) for frame in ImageSequence.Iterator(image)]
    for frame, expected in zip(shown, frames, strict=True):
        assert has_strip(frame)
        assert difference(frame[:100], expected).mean() < 5


def test_an_unknown_suffix_writes_nothing(tmp_path):
    with pytest.raises(CheiloError, match=r"\.png, \.jpg"):
        write_simulation(tmp_path / "after.doc", gradient(), LINES)
    assert list(tmp_path.iterdir()) == []


@given(st.integers(1, 400), st.integers(1, 400), st.integers(1, 100))
def test_shrinking_fits_and_never_enlarges(width, height, max_side):
    assert max(shrink(gradient(width, height), max_side).shape[:2]) == min(max_side, max(width, height))
