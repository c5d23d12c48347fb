import hashlib
import io
import struct
import zipfile
from datetime import date

import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import ExifTags, Image, ImageCms, ImageOps

from cheilo.errors import CheiloError
from cheilo.photo import Orientation, Photo, date_taken, decode_photo, decode_thumbnail, read_photo
from tests.photo.pictures import difference, gradient, saved

FORMATS = ["JPEG", "PNG", "TIFF", "BMP", "WEBP"]


def decoded(content):
    return decode_photo(content, "photo").pixels


def by_littlecms(image, profile):
    return np.asarray(ImageCms.profileToProfile(image.convert("RGB"), profile, ImageCms.createProfile("sRGB")))


@pytest.mark.parametrize("kind", FORMATS)
def test_a_format_is_told_by_content_under_any_name(tmp_path, kind):
    path = tmp_path / "张三 术前.txt"
    path.write_bytes(saved(gradient(), kind))
    photo = read_photo(path)
    assert difference(photo.pixels, gradient()).mean() < 3
    assert photo.sha256 == hashlib.sha256(path.read_bytes()).hexdigest()
    assert not photo.synthetic


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "TIFF", "WEBP"])
@pytest.mark.parametrize("orientation", range(1, 9))
def test_exif_orientation_is_applied_once(kind, orientation):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = orientation
    content = saved(gradient(), kind, exif=exif)
    stored = Image.fromarray(gradient())
    stored.info["exif"] = exif.tobytes()
    upright = ImageOps.exif_transpose(stored)
    assert difference(decoded(content), np.asarray(upright)).mean() < 3
    small = decode_thumbnail(content, "photo", 24)
    assert difference(small, np.asarray(upright.reduce(4))).mean() < 4


@given(st.booleans(), st.integers(0, 3), st.integers(0, 95), st.integers(0, 63))
def test_points_follow_a_flip_and_turn(flipped, turns, x, y):
    photo, change = Photo(gradient(), ""), Orientation(flipped, turns)
    column, row = change.move((x, y), photo.size)
    assert (photo.reoriented(change).pixels[row, column] == photo.pixels[y, x]).all()
    assert (photo.reoriented(change).reoriented(change.inverse()).pixels == photo.pixels).all()


@pytest.mark.parametrize(
    ("mode", "kind"),
    [("CMYK", "JPEG"), ("CMYK", "TIFF"), ("P", "PNG"), ("P", "BMP"), ("L", "JPEG"), ("LA", "PNG"), ("1", "TIFF")],
)
def test_other_colour_models(mode, kind):
    image = Image.fromarray(gradient()).convert(mode)
    assert difference(decoded(saved(image, kind)), np.asarray(image.convert("RGB"))).mean() < 2


@pytest.mark.parametrize("suffix", [".png", ".tif"])
@pytest.mark.parametrize("channels", [slice(0, 1), slice(None, None, -1)])
def test_sixteen_bits_are_scaled_and_not_clipped(suffix, channels):
    levels = gradient()[..., channels].astype(np.uint16) * 257
    assert (decoded(cv2.imencode(suffix, levels)[1].tobytes())[..., 0] == gradient()[..., 0]).all()


def test_transparency_lies_on_white():
    pixels = np.array([[[200, 0, 0, 255], [200, 0, 0, 0], [0, 0, 0, 128]]], np.uint8)
    assert decoded(saved(pixels, "PNG")).tolist() == [[[200, 0, 0], [255, 255, 255], [127, 127, 127]]]


def test_a_broken_profile_is_ignored():
    assert (decoded(saved(gradient(), "PNG", icc_profile=b"no profile")) == gradient()).all()


def test_adobe_rgb_named_only_in_exif_is_converted():
    exif = Image.Exif()
    exif[ExifTags.IFD.Exif] = {ExifTags.Base.ColorSpace: 0xFFFF, ExifTags.IFD.Interop: {1: "R03"}}
    # Adobe RGB's specification puts sRGB's pure red at (219, 0, 0) and the two share their greys.
    assert (
        difference(
            decoded(saved(np.full((8, 8, 3), (219, 0, 0), np.uint8), "PNG", exif=exif)), np.full((8, 8, 3), (255, 0, 0))
        ).max()
        <= 1
    )


@pytest.mark.parametrize("kind", FORMATS)
@given(kept=st.floats(0, 0.9))
def test_a_truncated_file_is_refused(kind, kept):
    content = saved(gradient(), kind)
    with pytest.raises(CheiloError, match="photo"):
        decoded(content[: int(kept * len(content))])


@pytest.mark.parametrize("progressive", [False, True])
@pytest.mark.parametrize("ending", [b"\xff\xd9", bytes(50_000)], ids=["closing marker", "zeros"])
def test_a_cut_jpeg_is_refused_whatever_follows_the_cut(progressive, ending):
    content = saved(np.random.default_rng(0).integers(0, 255, (96, 96, 3), np.uint8), "JPEG", progressive=progressive)
    with pytest.raises(CheiloError, match="truncated"):
        decoded(content[: len(content) * 2 // 3] + ending)


def test_stray_bytes_and_a_phone_s_trailer_are_harmless():
    content = saved(gradient(), "JPEG")
    assert (decoded(content[:-2] + b"stray bytes here\xff\xd9motion photo") == decoded(content)).all()


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("kind", FORMATS)
@given(place=st.floats(0, 0.999), value=st.integers(0, 255))
def test_a_damaged_file_gives_a_photo_or_a_message(kind, place, value):
    content = bytearray(saved(gradient(16, 16), kind))
    content[int(place**3 * len(content))] = value
    try:
        pixels = decoded(bytes(content))
    except CheiloError as error:
        assert str(error).startswith("photo ")
    else:
        assert pixels.dtype == np.uint8 and pixels.shape[2] == 3


def test_too_many_pixels_are_refused_from_the_header(tmp_path):
    content = bytearray(saved(gradient(), "BMP"))
    struct.pack_into("<ii", content, 18, 12_000, 10_001)
    with pytest.raises(CheiloError, match="12000 × 10001 pixels, and the limit is 120 megapixels"):
        decoded(bytes(content))
    with (tmp_path / "huge.bmp").open("wb") as stream:
        stream.write(content)
        stream.truncate(60_000_000)
    with pytest.raises(CheiloError, match="120 megapixels"):
        read_photo(tmp_path / "huge.bmp")


def test_what_is_no_photo_is_named(tmp_path):
    with pytest.raises(CheiloError, match="is not a photo"):
        decoded(b"%PDF-1.7")
    with pytest.raises(CheiloError, match="is empty"):
        decoded(b"")
    with pytest.raises(CheiloError, match="Cannot read"):
        read_photo(tmp_path / "absent.jpg")
    with pytest.raises(CheiloError, match="raw file"):
        decoded(saved(gradient(), "TIFF", tiffinfo={ExifTags.Base.NewSubfileType: 1, ExifTags.Base.SubIFDs: 8}))


@pytest.mark.parametrize(("recorded", "day"), [("2024:03:09 10:00:00", date(2024, 3, 9)), ("0000:00:00 00:00", None)])
def test_date_taken(recorded, day):
    exif = Image.Exif()
    exif[ExifTags.IFD.Exif] = {ExifTags.Base.DateTimeOriginal: recorded}
    assert date_taken(saved(gradient(), "JPEG", exif=exif), "photo") == day


def test_the_shared_portraits_are_all_upright(shared):
    first, *others = (read_photo(path).pixels for path in sorted(shared.glob("formats/exif/*.jpg")))
    assert len(others) == 7
    assert all(cv2.absdiff(first, other).mean() < 3 for other in others)


def test_the_shared_profiles_agree_with_littlecms(shared):
    colours = Image.fromarray(np.random.default_rng(0).integers(0, 256, (200, 200, 3), np.uint8))
    files = [saved(colours, "PNG", icc_profile=path.read_bytes()) for path in shared.glob("formats/icc/*.icc")]
    files += [path.read_bytes() for path in shared.glob("formats/icc/*g")]
    assert len(files) == 5
    for content in files:
        image = Image.open(io.BytesIO(content))
        error = difference(decoded(content), by_littlecms(image, io.BytesIO(image.info["icc_profile"])))
        assert error.max() <= 3 and error.mean() < 0.5


def test_pngsuite_agrees_with_libpng(shared):
    with zipfile.ZipFile(shared / "formats/pngsuite.zip") as suite:
        files = {name: suite.read(name) for name in suite.namelist() if name.endswith(".png")}
    assert len(files) == 161
    wrong = []
    for name, content in files.items():
        stored = np.atleast_3d(cv2.imdecode(np.frombuffer(content, np.uint8), cv2.IMREAD_UNCHANGED))
        levels = stored / np.iinfo(stored.dtype).max
        alpha = levels[..., 3:] if levels.shape[2] == 4 else 1
        expected = np.broadcast_to(255 * (levels[..., 2::-1] * alpha + 1 - alpha), (*levels.shape[:2], 3))
        if difference(decoded(content), expected).max() > 2:
            wrong.append(name)
    assert wrong == []


def test_the_shared_heic_is_upright_and_refused_when_cut(shared):
    content = (shared / "formats/heic/arrow.heic").read_bytes()
    assert decoded(content).shape == (4032, 3024, 3)
    for path in shared.glob("formats/heic/RGB*"):
        assert read_photo(path).pixels.std() > 50
    for cut in (content[:-1], content[:-20_000], content[:100_000], content[:3000], content[:-90_000] + bytes(90_000)):
        with pytest.raises(CheiloError, match="truncated"):
            decoded(cut)


def test_the_shared_cmyk_and_mpo_files(shared):
    folder = shared / "formats/pillow"
    for name in ("pil_sample_cmyk.jpg", "tiff_strip_cmyk_jpeg.tif"):
        assert difference(read_photo(folder / name).pixels, read_photo(folder / "pil_sample_rgb.jpg").pixels).mean() < 8
    with Image.open(folder / "sugarshack.mpo") as pair:
        assert difference(read_photo(folder / "sugarshack.mpo").pixels, np.asarray(pair)).max() <= 1
