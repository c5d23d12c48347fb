"""DICOM VL Photographic files for the hospital's archive (PS3.3 A.32.4), uncompressed and in UTF-8."""

import hashlib
import uuid
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime
from importlib.metadata import version

from pydicom import Dataset
from pydicom.uid import UID, VLPhotographicImageStorage

from cheilo.arrays import Pixels
from cheilo.errors import CheiloError
from cheilo.files import PathLike, replacing
from cheilo.photo import origin
from cheilo.photo.photo import Photo
from cheilo.photo.strip import labelled
from cheilo.text import tr

_UID_NAMESPACE = uuid.UUID("6f0d3c1e-52b7-4a89-9c41-7be2d08a35f6")
_LONGEST_IDENTIFIER = 64


@dataclass(frozen=True)
class DicomPatient:
    """Whom the archive files a picture under. `sex` is "M", "F", "O" or empty."""

    hospital_number: str
    name: str = ""
    born: date | None = None
    sex: str = ""


def write_dicom(path: PathLike, photo: Photo, patient: DicomPatient, taken: date | None = None) -> None:
    """Save the photo. Its UIDs follow from the arguments, so a second export does not double it in the archive."""
    dataset = _photograph(photo.pixels, photo, patient, taken)
    dataset.ImageType = ["DERIVED" if photo.synthetic else "ORIGINAL", "PRIMARY"]
    dataset.SeriesDescription = "SYNTHETIC phantom" if photo.synthetic else "Clinical photo"
    dataset.SeriesNumber = 1
    dataset.SeriesInstanceUID = _uid("series", dataset.StudyInstanceUID)
    dataset.SOPInstanceUID = _source_uid(photo, dataset)
    if photo.synthetic:
        dataset.ImageComments = origin.comment(origin.PHANTOM)
    _save(path, dataset)


def write_dicom_simulation(
    path: PathLike,
    pixels: Pixels,
    lines: Sequence[str],
    source: Photo,
    patient: DicomPatient,
    taken: date | None = None,
) -> None:
    """Save `pixels`, labelled, in a series of its own that refers to what `write_dicom` saves for `source`."""
    dataset = _photograph(labelled(pixels, lines), source, patient, taken)
    now = datetime.now()
    dataset.ImageType = ["DERIVED", "SECONDARY"]
    dataset.SeriesDescription = "SIMULATION of cleft lip repair, not a photo"
    dataset.SeriesNumber = 900
    dataset.SOPInstanceUID = _uid("simulation", dataset.StudyInstanceUID, hashlib.sha256(dataset.PixelData).digest())
    dataset.SeriesInstanceUID = _uid("series", dataset.SOPInstanceUID)
    dataset.ContentDate, dataset.ContentTime = f"{now:%Y%m%d}", f"{now:%H%M%S}"
    dataset.BurnedInAnnotation = "NO"  # The attribute means text that identifies the patient; the strip has none.
    dataset.ImageComments = origin.comment(origin.SIMULATION)
    dataset.DerivationDescription = _cut(" ".join(" ".join(lines).split()), 1024)
    reference = Dataset()
    reference.ReferencedSOPClassUID = VLPhotographicImageStorage
    reference.ReferencedSOPInstanceUID = _source_uid(source, dataset)
    reference.PurposeOfReferenceCodeSequence = [_code("121322", "DCM", "Source image for image processing operation")]
    dataset.SourceImageSequence = [reference]
    _save(path, dataset)


def _photograph(pixels: Pixels, source: Photo, patient: DicomPatient, taken: date | None) -> Dataset:
    """What a photo and its simulations share."""
    dataset = Dataset()
    dataset.SpecificCharacterSet = "ISO_IR 192"
    dataset.SOPClassUID = VLPhotographicImageStorage
    dataset.Modality = "XC"
    dataset.PatientID = _identifier(patient.hospital_number, "\\")
    dataset.PatientName = _identifier(patient.name, "\\=")
    dataset.PatientBirthDate = _day(patient.born)
    dataset.PatientSex = patient.sex
    dataset.StudyInstanceUID = _uid("study", source.sha256, patient.hospital_number)
    dataset.StudyID = "1"
    dataset.StudyDate = _day(taken)
    dataset.InstanceNumber = 1
    dataset.Manufacturer = "Cheilo"
    dataset.SoftwareVersions = version("cheilo")
    dataset.BodyPartExamined = "FACE"
    dataset.AnatomicRegionSequence = [_code("89545001", "SCT", "Face")]
    dataset.PatientOrientation = ["L", "F"]  # Seen from the front, rows run to the patient's left.
    dataset.RecognizableVisualFeatures = "YES"
    dataset.AcquisitionContextSequence = []
    for unknown in ("StudyTime", "AccessionNumber", "ReferringPhysicianName", "LossyImageCompression"):
        setattr(dataset, unknown, "")
    dataset.set_pixel_data(pixels, "RGB", 8, generate_instance_uid=False)
    return dataset


def _identifier(text: str, separators: str) -> str:
    """Refuse what DICOM cannot hold: a shortened or altered identifier could file a picture under another child."""
    text = " ".join(text.split())
    if len(text.encode()) > _LONGEST_IDENTIFIER or not text.isprintable() or set(text) & set(separators):
        raise CheiloError(
            tr(
                "DICOM cannot hold “{text}”: the limit is 64 letters or 21 Chinese characters, without {separators}.",
                text=text,
                separators=" ".join(separators),
            )
        )
    return text


def _cut(text: str, most_bytes: int) -> str:
    return text.encode()[:most_bytes].decode(errors="ignore")


def _day(day: date | None) -> str:
    return f"{day:%Y%m%d}" if day else ""


def _code(value: str, scheme: str, meaning: str) -> Dataset:
    code = Dataset()
    code.CodeValue, code.CodingSchemeDesignator, code.CodeMeaning = value, scheme, meaning
    return code


def _source_uid(source: Photo, dataset: Dataset) -> UID:
    return _uid("photo", dataset.StudyInstanceUID, source.orientation.flipped, source.orientation.quarter_turns)


def _uid(*facts: object) -> UID:
    """A UID under the UUID root, which needs no registration (PS3.5 B.2)."""
    return UID(f"2.25.{uuid.uuid5(_UID_NAMESPACE, '/'.join(map(str, facts))).int}")


def _save(path: PathLike, dataset: Dataset) -> None:
    with replacing(path) as stream:
        dataset.save_as(stream, enforce_file_format=True)
