"""Spoilt files for every reader, in a child process with capped memory and time. Linux only.

Any outcome but success or a `CheiloError` is a fault. `python -m tests.benchmarks.fuzz [FILES [READER ...]]`
"""

import multiprocessing
import random
import resource
import signal
import sys
import tempfile
import traceback
import warnings
from collections import Counter
from pathlib import Path

from cheilo.errors import CheiloError
from cheilo.library import database, keys
from tests.generated.readers import READERS, Readers

FILES = 1000
MEMORY_BYTES = 2 << 30
CPU_SECONDS = 5


def outcome(readers, name, seed, scratch):
    with tempfile.TemporaryDirectory(dir=scratch) as folder:
        try:
            getattr(readers, name)(random.Random(seed), Path(folder))
        except CheiloError:
            return "refused"
        except BaseException as error:  # A panic in a native library is no Exception.
            frames = traceback.extract_tb(error.__traceback__)
            place = [frame for frame in frames if "site-packages" not in frame.filename][-1]
            return f"{type(error).__name__} at {Path(place.filename).name}:{place.lineno}: {str(error)[:80]!a}"
    return "accepted"


def work(name, seeds, scratch, pipe):
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY_BYTES, MEMORY_BYTES))
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    warnings.simplefilter("error")
    keys.MEMORY_KIB, database.SYNCHRONOUS = 32, "OFF"
    readers = Readers(Path(tempfile.mkdtemp(dir=scratch)))
    for seed in seeds:
        # Left unhandled, this signal ends the process even inside native code.
        signal.setitimer(signal.ITIMER_PROF, CPU_SECONDS)
        pipe.send(outcome(readers, name, seed, scratch))


def outcomes(name, files):
    """One for each seed. A child that dies is followed by another."""
    found = []
    while len(found) < files:
        receiver, sender = multiprocessing.Pipe(duplex=False)
        with tempfile.TemporaryDirectory() as scratch, receiver:
            child = multiprocessing.Process(target=work, args=(name, range(len(found), files), scratch, sender))
            child.start()
            sender.close()
            try:
                while len(found) < files:
                    found.append(receiver.recv())
            except EOFError:
                child.join()
                found.append(f"ended with status {child.exitcode}")
            child.join()
    return found


def main(files=FILES, *names):
    faults = 0
    print("| Reader | Files | Accepted | Refused with a cause | Faults |\n|---|---|---|---|---|")
    for name in names or READERS:
        found = outcomes(name, int(files))
        counts = Counter(found)
        accepted, refused = counts.pop("accepted", 0), counts.pop("refused", 0)
        print(f"| {name} | {len(found)} | {accepted} | {refused} | {counts.total()} |", flush=True)
        for fault, count in counts.items():
            print(f"{name}, seed {found.index(fault)} ({count} in all): {fault}", file=sys.stderr)
        faults += counts.total()
    sys.exit(bool(faults))


if __name__ == "__main__":
    main(*sys.argv[1:])
