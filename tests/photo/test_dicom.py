import io
import shutil
import subprocess
from datetime import date

import numpy as np
import pydicom
import pytest
from PIL import Image

from cheilo.errors import CheiloError
from cheilo.photo import FLIP, Photo, date_taken, decode_photo, labelled, read_photo
from cheilo.photo.dicom import DicomPatient, write_dicom, write_dicom_simulation
from tests.photo.pictures import difference, gradient

PHOTO = Photo(gradient(201, 151), "ab" * 32)  # An odd number of bytes, which DICOM pads.
PATIENT = DicomPatient("住院-0042", "张小明", date(2024, 1, 2), "M")
TAKEN = date(2024, 5, 6)
LINES = ["Millard", "初始模型\\ " * 200]


@pytest.fixture
def files(tmp_path):
    photo, simulation, bare = (tmp_path / f"{name}.dcm" for name in ("photo", "simulation", "bare"))
    write_dicom(photo, PHOTO, PATIENT, TAKEN)
    write_dicom_simulation(simulation, PHOTO.pixels, LINES, PHOTO, PATIENT, TAKEN)
    write_dicom(bare, Photo(gradient(), "", synthetic=True), DicomPatient(""))
    return photo, simulation, bare


def tool(name):
    return shutil.which(name) or pytest.skip(f"{name} is not installed")


def reread(dataset):
    content = io.BytesIO()
    dataset.save_as(content)
    return decode_photo(content.getvalue(), "photo.dcm").pixels


def test_a_simulation_is_derived_in_its_own_series_and_names_its_source(files):
    photo, simulation, _ = map(pydicom.dcmread, files)
    assert (photo.ImageType[0], simulation.ImageType[0]) == ("ORIGINAL", "DERIVED")
    assert simulation.StudyInstanceUID == photo.StudyInstanceUID
    assert simulation.SeriesInstanceUID != photo.SeriesInstanceUID
    assert simulation.SourceImageSequence[0].ReferencedSOPInstanceUID == photo.SOPInstanceUID
    assert (simulation.PatientName, simulation.PatientID) == ("张小明", "住院-0042")


def test_uids_tell_pictures_and_patients_apart_but_not_two_exports(tmp_path):
    def uid(photo, patient):
        write_dicom(tmp_path / "photo.dcm", photo, patient)
        return pydicom.dcmread(tmp_path / "photo.dcm").SOPInstanceUID

    assert uid(PHOTO, PATIENT) == uid(PHOTO, PATIENT)
    assert len({uid(PHOTO, PATIENT), uid(PHOTO.reoriented(FLIP), PATIENT), uid(PHOTO, DicomPatient("7"))}) == 3


def test_the_reader_knows_each_export(files):
    photo, simulation, phantom = files
    assert (read_photo(photo).pixels == PHOTO.pixels).all()
    assert date_taken(photo.read_bytes(), "photo") == TAKEN
    assert read_photo(phantom).synthetic
    with pytest.raises(CheiloError, match="is a simulation"):
        read_photo(simulation)


def test_dciodvfy_finds_no_error(files):
    for path in files:
        report = subprocess.run([tool("dciodvfy"), path], capture_output=True, text=True, errors="replace").stderr
        assert "VLPhotographicImage" in report
        assert "Error" not in report, report


def test_dcmtk_reads_the_pixels_back(files, tmp_path):
    subprocess.run([tool("dcmj2pnm"), files[1], tmp_path / "back.ppm"], check=True)
    with Image.open(tmp_path / "back.ppm") as back:
        assert (np.asarray(back) == labelled(PHOTO.pixels, LINES)).all()


@pytest.mark.parametrize("patient", [DicomPatient("12\\34"), DicomPatient("1" * 65), DicomPatient("1", "a=b")])
def test_an_identifier_is_never_altered(tmp_path, patient):
    with pytest.raises(CheiloError, match="DICOM cannot hold"):
        write_dicom(tmp_path / "photo.dcm", PHOTO, patient)
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("photometric", ["MONOCHROME1", "MONOCHROME2"])
def test_twelve_bit_grey(files, photometric):
    dataset = pydicom.dcmread(files[0])
    dataset.set_pixel_data(np.array([[0, 1365, 4095]], np.uint16), photometric, 12)
    assert reread(dataset)[0, :, 0].tolist() == ([0, 85, 255] if photometric == "MONOCHROME2" else [255, 170, 0])


def test_an_unreadable_compression_is_named(files):
    dataset = pydicom.dcmread(files[0])
    dataset.file_meta.TransferSyntaxUID = pydicom.uid.MPEG2MPML
    dataset.PixelData = pydicom.encaps.encapsulate([b"video!"])
    with pytest.raises(CheiloError, match="MPEG2"):
        reread(dataset)


@pytest.mark.parametrize("kept", [140, 700, 5000, -100])
def test_a_truncated_file_is_refused(files, kept):
    with pytest.raises(CheiloError, match="truncated"):
        decode_photo(files[0].read_bytes()[:kept], "photo.dcm")


def test_the_shared_encodings_of_one_picture_agree(shared):
    bars = read_photo(shared / "formats/dicom/SC_rgb_rle.dcm").pixels
    assert bars[5::20, 50].tolist() == [[255, 0, 0], [0, 255, 0], [0, 0, 255], [0, 0, 0], [192, 192, 192]]
    for name in ("SC_rgb_jpeg_dcmtk.dcm", "SC_ybr_full_422_uncompressed.dcm"):
        assert difference(read_photo(shared / "formats/dicom" / name).pixels, bars).mean() < 2
