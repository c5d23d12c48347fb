"""Each reader of users' files, given a spoilt file. What it accepts is then used, since a fault may show only there."""

import datetime
import io
import json
import shutil
import tomllib
from contextlib import closing, suppress
from functools import cached_property

import msgspec
import numpy as np
import sqlcipher3
import xlsxwriter

import cheilo_assets
from cheilo.anatomy import read_landmarks
from cheilo.anatomy.landmark_file import encode_landmarks
from cheilo.anatomy.phantom import phantom
from cheilo.anatomy.procedures import read_procedure
from cheilo.library import (
    all_cases,
    back_up,
    create_library,
    merge,
    restore,
    similar_cases,
    training_cohort,
    write_bundle,
)
from cheilo.library.archive import archive_header
from cheilo.library.database import DATABASE_FILE, keyed
from cheilo.library.importing import plan_import, run_import
from cheilo.library.keys import HEADER_FILE
from cheilo.library.tables import export_patients
from cheilo.outcome import encode_model, load_model, model_file, predict
from cheilo.outcome.cohort import encode_cohort, read_cohort
from cheilo.outcome.evaluation import evaluate
from cheilo.outcome.training import train
from cheilo.simulation import simulate
from tests.generated import mutations
from tests.library.cases import PASSPHRASE, new_pair
from tests.outcome.clinics import Clinic, questions, with_revisions

READERS = ("landmarks", "procedure", "cohort", "model", "csv", "workbook", "bundle", "bundle_records", "backup")
_LIST = [
    ["MRN", "Name", "DOB", "Surgery date", "Cleft", "Procedure", "Revised", "Consent", "Notes"],
    ["0012345", "张三", "2019-01-05", "25/05/2019", "left complete", "Millard", "no", "yes", "none"],
    [12346, "Li", datetime.date(2019, 1, 5), 43600, "双侧完全性唇裂", "Mulliken", True, "否", 1.5],
]


def _require_finite(*values):
    json.dumps(values, allow_nan=False)


class Readers:
    """Each method of `READERS` takes a seeded `random.Random` and an empty folder."""

    def __init__(self, folder):
        self._folder = folder

    @cached_property
    def _face(self):
        return phantom(size=240)

    @cached_property
    def _visits(self):
        rng = np.random.default_rng(0)
        return with_revisions(rng, Clinic(0).treat(rng, questions(rng, 80, bilateral=False))[0], slope=30)

    @cached_property
    def _model(self):
        return json.loads(encode_model(train(self._visits).model))

    @cached_property
    def _archives(self):
        with create_library(self._folder / "library", PASSPHRASE)[0] as library:
            library.update(new_pair(library), surgeon="Li")
            write_bundle(library, self._folder / "bundle", PASSPHRASE)
            back_up(library, self._folder / "backup")
        return self._folder

    def landmarks(self, rng, folder):
        (folder / "file").write_bytes(mutations.spoil_json(rng, encode_landmarks(*self._face)))
        photo, landmarks = read_landmarks(folder / "file", self._face[0])
        encode_landmarks(photo, landmarks)
        simulation = simulate(photo, landmarks, "millard")
        _require_finite(simulation.prediction.points, simulation.prediction.to_builtins())

    def procedure(self, rng, folder):
        fields = tomllib.loads((cheilo_assets.ROOT / "procedures" / "millard.toml").read_text(encoding="utf-8"))
        fields = mutations.spoil_value(rng, fields | {"id": "ours", "based_on": "millard"})
        content = mutations.as_toml(rng, fields if isinstance(fields, dict) else {})
        (folder / "file").write_bytes(mutations.spoil_bytes(rng, content) if rng.random() < 0.15 else content)
        simulate(*self._face, read_procedure(folder / "file")).picture()

    def cohort(self, rng, folder):
        lines = encode_cohort(self._visits[:7]).splitlines()
        (folder / "file").write_bytes(b"\n".join([mutations.spoil_json(rng, lines[0]), *lines[1:]]))
        visits = read_cohort(folder / "file")
        evaluation = evaluate(visits, train(visits).model)
        _require_finite(evaluation.to_builtins())
        msgspec.json.encode(evaluation.to_builtins())

    def model(self, rng, folder):
        content = mutations.as_json(rng, mutations.spoil_value(rng, self._model))
        # With its digest mended, as another program that writes models would have it.
        try:
            digest = model_file._digest(model_file._record(content))
            content = content.replace(self._model["version"].encode(), digest.encode())
        finally:
            (folder / "file").write_bytes(content)
        model = load_model(folder / "file")
        prediction = predict(self._face[1], "millard", model=model, grade="weaker")
        _require_finite(prediction.points, prediction.radius, [each.high for each in prediction.measures.values()])
        _require_finite(evaluate(self._visits[:2], model).to_builtins())

    def csv(self, rng, folder):
        content = "\n".join(",".join(map(str, row)) for row in _LIST).encode(rng.choice(["utf-8", "gb18030"]))
        self._import(folder, rng.choice([mutations.spoil_bytes, mutations.spoil_word])(rng, content))

    def workbook(self, rng, folder):
        content = io.BytesIO()
        with xlsxwriter.Workbook(content, {"in_memory": True, "default_date_format": "d/m/yy"}) as workbook:
            workbook.set_properties({"created": datetime.datetime(2020, 1, 1)})
            sheet = workbook.add_worksheet()
            for number, row in enumerate(_LIST):
                sheet.write_row(number, 0, row)
        if rng.random() < 0.5:
            spoilt = mutations.spoil_zip(rng, content.getvalue(), mutations.spoil_word)
        else:
            cells = "xl/worksheets/sheet1.xml"
            spoilt = mutations.with_member(content.getvalue(), cells, lambda xml: mutations.spoil_word(rng, xml))
        self._import(folder, spoilt)

    def _import(self, folder, content):
        (folder / "in").mkdir()
        (folder / "file").write_bytes(content)
        with create_library(folder / "library", PASSPHRASE)[0] as library:
            run_import(library, plan_import(library, folder / "in", folder / "file"))
            export_patients(library, folder / "patients.xlsx")

    def _spoilt_archive(self, rng, name):
        content = (self._archives / name).read_bytes()
        if rng.random() < 0.25:
            return mutations.with_member(content, HEADER_FILE, lambda header: mutations.spoil_json(rng, header))
        return mutations.spoil_zip(rng, content, mutations.spoil_bytes)

    def bundle(self, rng, folder):
        self._merge(folder, self._spoilt_archive(rng, "bundle"))

    def bundle_records(self, rng, folder):
        """Soundly encrypted, but with a record that is wrong."""
        key = archive_header(self._archives / "bundle").unlock(PASSPHRASE)
        table, column = rng.choice(
            [("patients", "data"), ("patients", "edits"), ("visits", "data"), ("settings", "value")]
            + [("photos", "data")] * 3
        )

        def spoil(database):
            (folder / "db").write_bytes(database)
            with closing(keyed(folder / "db", key)) as db:
                (old,) = db.execute(f"SELECT {column} FROM {table} ORDER BY 1").fetchone()
                new = mutations.as_json(rng, mutations.spoil_value(rng, json.loads(old))).decode()
                # The database itself refuses some changes.
                with suppress(sqlcipher3.DatabaseError):
                    db.execute(f"UPDATE {table} SET {column} = ? WHERE {column} = ?", (new, old))
            return (folder / "db").read_bytes()

        self._merge(folder, mutations.with_member((self._archives / "bundle").read_bytes(), DATABASE_FILE, spoil))

    def _merge(self, folder, content):
        (folder / "file").write_bytes(content)
        with create_library(folder / "library", PASSPHRASE)[0] as library:
            merge(library, folder / "file", PASSPHRASE)
            list(all_cases(library))
            training_cohort(library)
            similar_cases(library, self._face[1], "millard")

    def backup(self, rng, folder):
        (folder / "file").write_bytes(self._spoilt_archive(rng, "backup"))
        if rng.random() < 0.5:
            shutil.copytree(self._archives / "library", folder / "library")
        restore(folder / "library", folder / "file", PASSPHRASE)
