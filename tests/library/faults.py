"""A worker that imports and edits while saying what it has saved, and the audit of what it left. Needs fork."""

import hashlib
import json
import os
import signal
import time
from dataclasses import dataclass, field
from pathlib import Path

from cheilo.errors import CheiloError
from cheilo.library import CasePhoto, Consent, Patient, Purpose, erase, search, set_consent, summaries
from cheilo.library.check import check
from cheilo.library.importing import plan_import, run_import
from cheilo.library.opening import open_with_key
from tests.library.cases import jpeg


def write_batch(folder, batch, patients=6, side=200):
    for number in range(patients):
        for stage in ("pre-op", "post-op"):
            path = folder / f"{batch + 1000}{number:03}" / stage / "IMG_1.JPG"
            path.parent.mkdir(parents=True)
            path.write_bytes(jpeg(side=side))
    return folder


def import_and_edit(library, archive, report):
    """After each photo that is saved comes an edit, and now and then a withdrawal or an erasure."""

    def saved(path):
        digest, number = hashlib.sha256(path.read_bytes()).hexdigest(), path.parent.parent.name
        report(["photo", number, digest])
        (patient,) = library.select(Patient, "data ->> 'hospital_number' = ?", number)
        library.update(patient, notes=f"{patient.notes} {digest}")
        report(["note", number, digest])
        if path.parent.name == "pre-op" and number[-1] in "25":
            set_consent(library, [patient.id], Purpose.SHOW, Consent.WITHDRAWN)
            report(["withdrawal", number, ""])
        if path.parent.name == "pre-op" and number[-1] == "3":
            report(["erasing", number, ""])
            erase(library, patient)
            report(["erasure", number, ""])

    run_import(library, plan_import(library, archive), saved=saved)


@dataclass
class Trial:
    """One library, and everything that workers have reported saved in it."""

    folder: Path
    header: object
    key: bytes
    reports: list = field(default_factory=list)

    def opened(self):
        return open_with_key(self.folder, self.header, self.key)

    def run_until_killed(self, archive, seconds):
        """Whether the worker was still at work when the time came."""
        reader, writer = os.pipe()
        child = os.fork()
        if child == 0:
            status = 1
            try:
                import_and_edit(
                    self.opened(), archive, lambda line: os.write(writer, json.dumps(line).encode() + b"\n")
                )
                status = 0
            finally:
                os._exit(status)
        os.close(writer)
        with os.fdopen(reader) as lines:
            # The clock starts at the first save, so that kills fall among writes and not in the preview.
            first = lines.readline()
            if seconds is not None:
                time.sleep(seconds)
                os.kill(child, signal.SIGKILL)
            self.reports += map(json.loads, [*first.splitlines(), *lines])
        code = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        assert code in (0, -signal.SIGKILL), "the worker failed by itself"
        return code != 0

    def run_until_refused(self, archive):
        """The message that stopped the work, if any did."""
        try:
            with self.opened() as library:
                import_and_edit(library, archive, self.reports.append)
        except CheiloError as error:
            return str(error)
        return ""

    def losses(self):
        """The reports that the library does not bear out, and any damage or half-made record."""
        with self.opened() as library:
            patients = {patient.hospital_number: patient for patient in library.select(Patient)}
            photos = library.select(CasePhoto)
            owned = {
                (library.get(Patient, library.patient_id_of(photo)).hospital_number, photo.sha256) for photo in photos
            }
            faults, counts = check(library), [line.photos for line in summaries(library, search(library))]
        if len(counts) != len(patients) or sum(counts) != len(photos) or 0 in counts:
            faults.append("a record is half made")
        erasing = {number for kind, number, _ in self.reports if kind == "erasing"}

        def holds(kind, number, digest):
            if number not in patients:
                return number in erasing
            patient = patients[number]
            return {
                "photo": (number, digest) in owned,
                "note": digest in patient.notes,
                "withdrawal": patient.consent_show is Consent.WITHDRAWN,
                "erasing": True,
                "erasure": False,
            }[kind]

        return faults + [report for report in self.reports if not holds(*report)]
