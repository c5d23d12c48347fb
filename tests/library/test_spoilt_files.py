"""A few seeds of `tests.benchmarks.fuzz`, and the kinds of fault that it has found in the library's readers."""

import random
import struct
import zipfile

import pytest

from cheilo.errors import CheiloError
from cheilo.library import Patient, merge, write_bundle
from cheilo.library.importing.table import read_table
from tests.generated.readers import Readers
from tests.library.cases import PASSPHRASE, contents, new_pair


@pytest.mark.parametrize("reader", ["csv", "workbook", "bundle", "bundle_records", "backup"])
def test_a_spoilt_file_is_read_or_refused_with_a_cause(tmp_path, reader):
    readers, refused = Readers(tmp_path), 0
    for seed in range(20):
        (folder := tmp_path / str(seed)).mkdir()
        try:
            getattr(readers, reader)(random.Random(seed), folder)
        except CheiloError:
            refused += 1
    assert refused


def test_a_member_that_lies_before_the_start_of_its_archive(library, laptop, tmp_path):
    write_bundle(laptop, tmp_path / "bundle", PASSPHRASE)
    content = (tmp_path / "bundle").read_bytes()
    (tmp_path / "bundle").write_bytes(content[:-6] + struct.pack("<IH", 0x7FFFFFFF, 0))
    with pytest.raises(CheiloError, match="damaged"):
        merge(library, tmp_path / "bundle", PASSPHRASE)


def test_a_record_of_the_wrong_type_merges_nothing(library, laptop):
    new_pair(laptop)
    with laptop.writing() as db:
        db.execute("UPDATE photos SET data = json_set(data, '$.view', 7)")
    assert laptop.select(Patient)
    with pytest.raises(CheiloError, match="damaged"):
        merge(library, laptop.folder, "another passphrase")
    assert not any(contents(library).values())


def test_a_workbook_whose_member_runs_past_its_end(tmp_path):
    with zipfile.ZipFile(tmp_path / "list.xlsx", "w") as archive:
        archive.writestr("sheet", b"cells")
        archive.filelist[0].compress_size = archive.filelist[0].file_size = 10_000
    with pytest.raises(CheiloError, match="cannot be read"):
        read_table(tmp_path / "list.xlsx")
