"""What the library keeps about a patient. These are stored as JSON, so their field names are the file format."""

import datetime
import secrets
from enum import StrEnum
from typing import Annotated, Any, ClassVar

import msgspec

from cheilo.anatomy import Cleft, Landmarks
from cheilo.photo.photo import Orientation
from cheilo.text import tr, translatable

DAYS_PER_MONTH = 365.25 / 12
MAX_LINE = 200
# As much as a cell of an exported table holds.
MAX_NOTES = 32_000

# Ids name files too, and a bundle brings them from elsewhere.
Id = Annotated[str, msgspec.Meta(pattern=r"\A[0-9a-f]{32}\Z")]
Line = Annotated[str, msgspec.Meta(max_length=MAX_LINE)]
Notes = Annotated[str, msgspec.Meta(max_length=MAX_NOTES)]


def new_id() -> str:
    """An id that tells nothing about its record and never collides with another library's."""
    return secrets.token_hex(16)


def now() -> datetime.datetime:
    """The present, with this computer's time zone."""
    return datetime.datetime.now().astimezone().replace(microsecond=0)


def months_between(earlier: datetime.date | None, later: datetime.date | None) -> float | None:
    """None unless both dates are known."""
    return (later - earlier).days / DAYS_PER_MONTH if earlier and later else None


class _Labelled(StrEnum):
    @property
    def label(self) -> str:
        """The name that users see."""
        return tr(_LABELS[self])


class Stage(_Labelled):
    """When a visit took place."""

    PRE = "pre"
    INTRA = "intra"
    POST = "post"


class View(_Labelled):
    """From where a photo was taken. Only frontal ones are predicted from or trained on."""

    FRONTAL = "frontal"
    BELOW = "below"
    PROFILE = "profile"
    OTHER = "other"


class Purpose(_Labelled):
    """What a family may consent to. Each value names a field of `Patient`."""

    SHOW = "consent_show"
    TRAIN = "consent_train"
    SHARE = "consent_share"


class Consent(_Labelled):
    """A family's answer. Only GIVEN permits anything; WITHDRAWN covers a refusal too."""

    UNKNOWN = "unknown"
    GIVEN = "given"
    WITHDRAWN = "withdrawn"


_LABELS: dict[_Labelled, str] = {
    Stage.PRE: translatable("Before surgery"),
    Stage.INTRA: translatable("During surgery"),
    Stage.POST: translatable("After surgery"),
    View.FRONTAL: translatable("Frontal"),
    View.BELOW: translatable("From below"),
    View.PROFILE: translatable("Profile"),
    View.OTHER: translatable("Other view"),
    Purpose.SHOW: translatable("Show to other families"),
    Purpose.TRAIN: translatable("Train this clinic's model"),
    Purpose.SHARE: translatable("Share landmarks with other centres"),
    Consent.UNKNOWN: translatable("Not asked"),
    Consent.GIVEN: translatable("Given"),
    Consent.WITHDRAWN: translatable("Refused or withdrawn"),
}


class Record(msgspec.Struct, frozen=True, kw_only=True):
    """A row of `table`. A deleted one waits in the bin until it is put back or erased."""

    table: ClassVar[str]
    id: Id = msgspec.field(default_factory=new_id)
    deleted: bool = False


class Filed(Record, frozen=True, kw_only=True):
    """A record that belongs to another, as `PARENTS` says."""

    parent: Id


class Revision(msgspec.Struct, frozen=True):
    """A later operation on the lip."""

    date: datetime.date | None = None
    note: Line = ""


class Patient(Record, frozen=True, kw_only=True):
    """One child. None and "" mean not recorded. `procedure` is the one performed."""

    table = "patients"
    hospital_number: Line = ""
    name: Line = ""
    birth_date: datetime.date | None = None
    cleft: Cleft | None = None
    planned_procedure: Line = ""
    procedure: Line = ""
    surgery_date: datetime.date | None = None
    surgeon: Line = ""
    moulding: bool | None = None
    lip_adhesion: bool | None = None
    primary_rhinoplasty: bool | None = None
    cleft_palate: bool | None = None
    # False says that no revision was needed, which an empty `revisions` does not.
    revised: bool | None = None
    revisions: tuple[Revision, ...] = ()
    lost_to_follow_up: bool = False
    notes: Notes = ""
    consent_show: Consent = Consent.UNKNOWN
    consent_train: Consent = Consent.UNKNOWN
    consent_share: Consent = Consent.UNKNOWN
    # A merged duplicate stays, hidden, so that a laptop's later changes to it still reach the child.
    merged_into: Id | None = None

    def consent(self, purpose: Purpose) -> Consent:
        """The family's answer for one purpose."""
        return Consent(getattr(self, purpose))

    def permits(self, purpose: Purpose) -> bool:
        """Whether the case may be used for `purpose` now."""
        return not self.deleted and self.consent(purpose) is Consent.GIVEN

    @property
    def title(self) -> str:
        """Name and hospital number, for the clinician's eyes only."""
        return " ".join(filter(None, (self.name, self.hospital_number))) or tr("Unnamed patient")

    @property
    def age_months(self) -> float | None:
        """The age at surgery."""
        return months_between(self.birth_date, self.surgery_date)


class Visit(Filed, frozen=True, kw_only=True):
    """One day's photos of the patient `parent`. `months` since surgery is for archives that give no dates."""

    table = "visits"
    stage: Stage
    date: datetime.date | None = None
    months: Annotated[float, msgspec.Meta(ge=0, le=1200)] | None = None


class Markup(msgspec.Struct, frozen=True):
    """A photo's turn and landmarks, which only make sense together. `tried` once marking was attempted."""

    orientation: Orientation = Orientation()
    landmarks: Landmarks | None = None
    tried: bool = False

    @property
    def is_confirmed(self) -> bool:
        """Whether a person has accepted a whole set of landmarks."""
        return self.landmarks is not None and self.landmarks.is_confirmed and not self.landmarks.missing


class CasePhoto(Filed, frozen=True, kw_only=True):
    """A photo of the visit `parent`. `sha256` and `byte_count` are those of the original file."""

    table = "photos"
    sha256: str
    byte_count: int
    file_name: str
    view: View = View.FRONTAL
    markup: Markup = Markup()


class FrozenPrediction(Filed, frozen=True, kw_only=True):
    """A prediction from the photo `parent`, as it was shown. It is never edited."""

    table = "predictions"
    shown: datetime.datetime
    procedure: str
    months: float
    model_name: str
    model_version: str
    orientation: Orientation
    content: dict[str, Any]


class Case(msgspec.Struct, frozen=True):
    """A patient with the visits and photos that are not in the bin, in order of time."""

    patient: Patient
    visits: tuple[Visit, ...]
    photos: tuple[CasePhoto, ...]

    def photos_of(self, visit: Visit) -> tuple[CasePhoto, ...]:
        """The photos of one visit."""
        return tuple(photo for photo in self.photos if photo.parent == visit.id)

    def months_after(self, visit: Visit) -> float | None:
        """The time from surgery to a follow-up visit, where it is known."""
        if visit.stage is not Stage.POST:
            return None
        return months_between(self.patient.surgery_date, visit.date) if visit.months is None else visit.months


PARENTS: dict[type[Record], type[Record]] = {Visit: Patient, CasePhoto: Visit, FrozenPrediction: CasePhoto}
KINDS: tuple[type[Record], ...] = (Patient, *PARENTS)

_FIELD_LABELS = {
    "hospital_number": translatable("Hospital number"),
    "name": translatable("Name"),
    "birth_date": translatable("Date of birth"),
    "cleft": translatable("Cleft"),
    "planned_procedure": translatable("Planned procedure"),
    "procedure": translatable("Performed procedure"),
    "surgery_date": translatable("Date of surgery"),
    "surgeon": translatable("Surgeon"),
    "moulding": translatable("Nasoalveolar moulding"),
    "lip_adhesion": translatable("Lip adhesion"),
    "primary_rhinoplasty": translatable("Primary rhinoplasty"),
    "cleft_palate": translatable("Cleft palate"),
    "revised": translatable("Needed a revision"),
    "revisions": translatable("Revisions"),
    "lost_to_follow_up": translatable("Lost to follow-up"),
    "notes": translatable("Notes"),
    "merged_into": translatable("Merged into"),
    "deleted": translatable("In the bin"),
    "parent": translatable("Filed under"),
    "stage": translatable("Stage"),
    "date": translatable("Date of visit"),
    "months": translatable("Months since surgery"),
    "view": translatable("View"),
    "markup": translatable("Landmarks"),
    **{purpose.value: _LABELS[purpose] for purpose in Purpose},
}


def field_label(name: str) -> str:
    """What users call a record's field."""
    return tr(_FIELD_LABELS[name]) if name in _FIELD_LABELS else name


def describe(value: object) -> str:
    """A field's value in words."""
    match value:
        case None:
            return ""
        case bool():
            return tr("Yes") if value else tr("No")
        case _Labelled():
            return value.label
        case Cleft():
            return value.description
        case Markup(landmarks=landmarks):
            return landmarks.cleft.description if landmarks else tr("Not marked")
        case Revision():
            return f"{describe(value.date)} {value.note}".strip()
        case tuple():
            return "; ".join(map(describe, value))
    return str(value)
