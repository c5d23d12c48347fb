"""Opening, search and similar cases in libraries of 2,000 and 20,000 simulated patients. Linux only."""

import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from unittest import mock

import numpy as np

from cheilo.anatomy import Landmarks
from cheilo.anatomy.phantom import phantom
from cheilo.library import (
    Patient,
    Query,
    Stage,
    clefts_behind,
    create_library,
    photos,
    search,
    similar_cases,
    summaries,
)
from cheilo.library.opening import open_with_key, read_header
from cheilo.library.pool import prepare
from cheilo.library.records import Markup
from cheilo.outcome.simulated_cohort import simulated_cohort
from cheilo.photo import encode_photo
from tests.library.cases import ALL_GIVEN, PASSPHRASE

SIZES = (2_000, 20_000)
SURNAMES, GIVEN_NAMES = "张王李赵刘陈杨黄周吴", "伟芳娜敏静丽强磊军洋勇艳杰涛明超"


def build(folder, count):
    """Two marked photos a patient, with real thumbnails. The originals are left out: no measured job reads them."""
    rng = np.random.default_rng(0)
    thumbnail = photos.read_original(encode_photo(phantom(size=300)[0], "JPEG"), "").thumbnail
    library, _ = create_library(folder, PASSPHRASE)
    with library, mock.patch.object(photos, "write_durably"):
        for start in range(0, count, 500):
            with library.writing():
                for number, visit in enumerate(simulated_cohort(rng, 500), start):
                    name = rng.choice(list(SURNAMES)) + "".join(rng.choice(list(GIVEN_NAMES), 2))
                    patient = library.add(
                        Patient(
                            hospital_number=f"{number * 7919 % 10**7:07}",
                            name=name,
                            procedure=visit.procedure,
                            **ALL_GIVEN,
                        )
                    )
                    for stage, months, landmarks in (
                        (Stage.PRE, None, Landmarks(visit.cleft, visit.before)),
                        (Stage.POST, visit.months, Landmarks(visit.cleft.repaired(), visit.after)),
                    ):
                        original = photos.Original(b"", "IMG_1.JPG", rng.bytes(32).hex(), False, None, thumbnail)
                        photo = photos.add_photo(
                            library, photos.visit_for(library, patient, stage, None, months), original
                        )
                        library.update(photo, markup=Markup(landmarks=landmarks, tried=True))


def timed(job):
    """Milliseconds of processor time, which other programs' load does not change."""
    start = time.process_time()
    value = job()
    return 1000 * (time.process_time() - start), value


def measure(folder):
    header, figures = read_header(folder), {}
    figures["Deriving the key (ms)"], key = timed(lambda: header.unlock(PASSPHRASE))

    def first_lines(library, text=""):
        lines = summaries(library, search(library, Query(text))[:25])
        return [photos.thumbnail(library, line.cover) for line in lines]

    def opened():
        library = open_with_key(folder, header, key)
        assert len(first_lines(library)) == 25
        return library

    figures["Opening, to the first 25 lines with thumbnails (ms)"], library = timed(opened)
    figures["Opening, then loading the cases to show (ms)"], _ = timed(lambda: prepare(library))
    texts = ["0", "00", "123", "张", "李敏", "王 7", "nobody"]
    figures["Search, slowest of 7, with 25 thumbnails (ms)"] = max(
        timed(lambda text=text: first_lines(library, text))[0] for text in texts
    )
    visits = simulated_cohort(np.random.default_rng(1), 20)
    times = [timed(lambda v=v: similar_cases(library, Landmarks(v.cleft, v.before), v.procedure)) for v in visits]
    assert sum(bool(matches.cases) for _, matches in times) > 10
    figures["Similar cases, slowest of 20 (ms)"] = max(taken for taken, _ in times)
    patient = times[0][1].cases[0].pair.patient
    figures["Saving one edit (ms)"], _ = timed(lambda: library.update(patient, procedure="mohler"))
    figures["Similar cases, first after that edit (ms)"], _ = timed(
        lambda: similar_cases(library, Landmarks(visits[1].cleft, visits[1].before), visits[1].procedure)
    )
    result = Landmarks(visits[0].cleft, visits[0].after)
    figures["Clefts behind a result, first time (ms)"], _ = timed(lambda: clefts_behind(library, result))
    library.close()
    status = Path("/proc/self/status").read_text()
    figures["Peak memory of the process (MB)"] = int(status.split("VmHWM:")[1].split()[0]) / 1000
    figures["Database (MB)"] = (folder / "cases.db").stat().st_size / 1e6
    return figures


def main():
    if sys.argv[1:]:
        print(json.dumps(measure(Path(sys.argv[1]))))
        return
    columns = []
    for count in SIZES:
        with tempfile.TemporaryDirectory() as folder:
            build(folder, count)
            command = [sys.executable, "-m", __spec__.name, folder]
            columns.append(json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout))
    print("| Patients |", " | ".join(f"{count:,}" for count in SIZES), "|\n|---|---:|---:|")
    for name in columns[0]:
        print(f"| {name} |", " | ".join(f"{column[name]:.0f}" for column in columns), "|")


if __name__ == "__main__":
    main()
