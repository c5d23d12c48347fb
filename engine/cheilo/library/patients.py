"""Finding patients, adding them, recording consent, and merging duplicates."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

import msgspec

from cheilo.errors import CheiloError
from cheilo.library.database import from_json
from cheilo.library.index import folded
from cheilo.library.records import Consent, Patient, Purpose, Visit, describe, field_label
from cheilo.library.store import Library
from cheilo.text import tr, translatable

Need = Literal["landmarks", "pair", "photos"]
_NEEDS: dict[Need, str] = {"landmarks": "to_confirm > 0", "pair": "pairs = 0", "photos": "photos = 0"}
_MAX_SEARCH_WORDS = 20


@dataclass(frozen=True)
class Query:
    """A search. `text` is matched in hospital numbers, names and surgeons; `cleft` is left, right or bilateral."""

    text: str = ""
    cleft: str = ""
    procedure: str = ""
    surgeon: str = ""
    consent: tuple[Purpose, Consent] | None = None
    needs: Need | None = None


@dataclass(frozen=True)
class Summary:
    """A line of the patient list. `cover` is the id of the photo for its thumbnail."""

    patient: Patient
    photos: int
    to_confirm: int
    pairs: int
    cover: str | None


def search(library: Library, query: Query | None = None) -> list[str]:
    """The ids of the matching patients, by hospital number."""
    query = query or Query()
    terms = [("instr(words, ?)", word) for word in folded(query.text).split()[:_MAX_SEARCH_WORDS]]
    terms += [
        (f"{name} = ?", getattr(query, name)) for name in ("cleft", "procedure", "surgeon") if getattr(query, name)
    ]
    if query.consent:
        terms.append((f"{Purpose(query.consent[0])} = ?", query.consent[1].value))
    where = " AND ".join([_NEEDS[query.needs] if query.needs else "TRUE", *(condition for condition, _ in terms)])
    rows = library.rows(f"SELECT patient FROM summaries WHERE {where} ORDER BY number, patient", *(v for _, v in terms))
    return [patient_id for (patient_id,) in rows]


def summaries(library: Library, patient_ids: Iterable[str]) -> list[Summary]:
    """The list's lines for these patients, less any that are deleted."""
    query = "SELECT data, photos, to_confirm, pairs, cover FROM summaries JOIN patients ON id = patient WHERE id = ?"
    with library.reading():
        rows = [row for patient_id in patient_ids for row in library.rows(query, patient_id)]
    return [Summary(from_json(data, Patient), *counts) for data, *counts in rows]


def surgeons(library: Library) -> list[str]:
    """Every surgeon who is named in a record."""
    return [name for (name,) in library.rows("SELECT DISTINCT surgeon FROM summaries WHERE surgeon != '' ORDER BY 1")]


def with_number(library: Library, hospital_number: str) -> list[Patient]:
    """The patients with this hospital number: more than one only after a merge, until someone joins them."""
    number = folded(hospital_number.strip())
    return library.select(Patient, "id IN (SELECT patient FROM summaries WHERE number = ?)", number) if number else []


def save_patient(library: Library, patient: Patient, **changes: object) -> Patient:
    """Add a patient, or change one, refusing a number that is another's and dates that are out of order."""
    with library.writing():
        stored = library.find(Patient, patient.id)
        new = msgspec.structs.replace(stored or patient, **changes)
        if stored is None or stored.hospital_number != new.hospital_number:
            for other in with_number(library, new.hospital_number):
                if other.id != new.id:
                    raise CheiloError(tr("This hospital number already belongs to {patient}.", patient=other.title))
        dates_changed = stored is None or stored.age_months != new.age_months
        if dates_changed and (new.age_months or 0) < 0:
            raise CheiloError(tr("The date of surgery is before the date of birth."))
        return library.update(stored, **changes) if stored else library.add(new)


def set_consent(library: Library, patient_ids: Iterable[str], purpose: Purpose, consent: Consent) -> None:
    """Record one answer for any number of families, all or none."""
    with library.writing():
        for patient_id in patient_ids:
            library.update(library.get(Patient, patient_id), **{purpose.value: consent})


def survivor(library: Library, patient: Patient) -> Patient:
    """The record that a duplicate was merged into; any other patient is their own."""
    seen = {patient.id}
    while (
        patient.merged_into and patient.merged_into not in seen and (kept := library.find(Patient, patient.merged_into))
    ):
        seen.add(kept.id)
        patient = kept
    return patient


def merge_patients(library: Library, keep: Patient, duplicate: Patient) -> Patient:
    """Join two records of one child. `keep` wins where they differ, and the other values go into its notes."""
    with library.writing():
        keep, duplicate = (survivor(library, library.get(Patient, patient.id)) for patient in (keep, duplicate))
        if keep.id == duplicate.id:
            raise CheiloError(tr("Choose two different patients to merge."))
        changes: dict[str, object] = {"revisions": tuple(dict.fromkeys(keep.revisions + duplicate.revisions))}
        notes = [keep.notes, duplicate.notes if duplicate.notes != keep.notes else ""]
        for name in set(Patient.__struct_fields__) - {"id", "deleted", "merged_into", "revisions", "notes"}:
            ours, theirs = getattr(keep, name), getattr(duplicate, name)
            if ours in (None, "", Consent.UNKNOWN):
                changes[name] = theirs
            elif theirs not in (None, "", ours) and not isinstance(theirs, Consent):
                notes.append(
                    tr("In the merged record, {field}: {value}", field=field_label(name), value=describe(theirs))
                )
        library.update(keep, **changes, notes="\n".join(filter(None, [*notes[:2], *sorted(notes[2:])])))
        library.log(translatable("Duplicate merged"), keep.id)
        return absorb(library, library.update(duplicate, merged_into=keep.id, deleted=True))


def absorb(library: Library, duplicate: Patient) -> Patient:
    """Hand a merged duplicate's visits and withdrawals to the record that was kept."""
    keep = survivor(library, duplicate)
    for visit in library.select(Visit, "parent = ?", duplicate.id):
        library.update(visit, parent=keep.id)
    withdrawn = {
        purpose.value: Consent.WITHDRAWN for purpose in Purpose if duplicate.consent(purpose) is Consent.WITHDRAWN
    }
    return library.update(keep, **withdrawn)
