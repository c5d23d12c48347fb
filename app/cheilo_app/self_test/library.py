"""A patient and a photo go through the store, a backup and a restore, and are never readable on disk."""

import secrets
from pathlib import Path

import numpy as np
from python_calamine import CalamineWorkbook

from cheilo.library import (
    Patient,
    Stage,
    add_photo,
    back_up,
    create_library,
    load_photo,
    open_library,
    read_original,
    restore,
    visit_for,
    write_table,
)
from cheilo.photo import Photo, encode_photo
from cheilo_app.self_test import expect


def round_trip(folder: Path) -> None:
    name, passphrase = "自检 Self-test", secrets.token_hex()
    pixels = np.random.default_rng(0).integers(0, 256, (64, 64, 3), np.uint8)
    content = encode_photo(Photo(pixels, ""))
    with create_library(folder / "first", passphrase)[0] as library:
        patient = library.add(Patient(hospital_number="1", name=name))
        add_photo(library, visit_for(library, patient, Stage.PRE), read_original(content, "photo.png"))
        back_up(library, folder / "backup")
    restore(folder / "second", folder / "backup", passphrase)
    with open_library(folder / "second", passphrase) as library:
        case = library.case(patient.id)
        expect(case.patient.name == name and (load_photo(library, case.photos[0]).pixels == pixels).all(), "restore")
    stored = b"".join(path.read_bytes() for path in folder.rglob("*") if path.is_file())
    expect(name.encode() not in stored and content[1000:1100] not in stored, "encryption")
    write_table(folder / "table.xlsx", ["Name"], [[name]])
    with CalamineWorkbook.from_path(folder / "table.xlsx") as workbook:
        expect(workbook.get_sheet_by_index(0, load_merged_cells=False).to_python()[1] == [name], "Excel")
