"""Reading an archive's paths together, which settles what one path alone leaves open."""

from collections import defaultdict
from collections.abc import Container, Iterable, Mapping
from dataclasses import replace
from pathlib import Path

from cheilo.library.importing.labels import stages_in
from cheilo.library.importing.names import names_agree, names_disagree
from cheilo.library.importing.numbers import number_key
from cheilo.library.importing.paths import PathReading, read_path
from cheilo.library.index import folded
from cheilo.text import tr


def read_tree(
    root: Path, files: Iterable[Path], known: Mapping[str, str], listed: Container[str]
) -> dict[Path, PathReading]:
    """Each file's reading. `known` has the library's and the list's names by `number_key`; `listed`, the list's."""
    by_number: dict[str, dict[Path, PathReading]] = defaultdict(dict)
    for path in files:
        reading = read_path(root.name, path.relative_to(root).parent.parts, path.stem, known)
        by_number[number_key(reading.number)][path] = reading
    settled = {}
    for key, readings in by_number.items():
        name = known.get(key) or known.get(key.lstrip("0"), "")
        mentions = {reading.words for reading in readings.values()}
        is_listed = key in listed or key.lstrip("0") in listed
        recurs = _may_be_several(list(readings.values()), is_listed)
        for path, reading in readings.items():
            settled[path] = _with_stage(reading, name, mentions)
            if recurs and reading.above is not None and not names_agree(reading.name, name):
                fault = tr(
                    "{number} is used in several folders, perhaps for different children. "
                    "Add the child's name to each, or use the full hospital number.",
                    number=reading.number,
                )
                settled[path] = replace(reading, fault=fault)
    return settled


def _with_stage(reading: PathReading, name: str, mentions: set[str]) -> PathReading:
    """In "Emily Post", Post is a stage only if the child goes without it in the list or, failing that, elsewhere."""
    word = reading.name_or_stage
    if not word:
        return reading
    names = [name] if name and folded(name).isascii() else [one for one in mentions if one and folded(one).isascii()]
    if not names:
        return reading
    if all(names_agree(word, one) for one in names):
        return replace(reading, stage=None)
    return replace(reading, stage=stages_in(word)[0], name=" ".join(reading.name.replace(word, "", 1).split()))


def _may_be_several(readings: list[PathReading], is_listed: bool) -> bool:
    """Whether one short number stands in several places, as when each mission counts from 1, with no names to check."""
    # A listed child may well come back in another year.
    places = {
        tuple(label.name for label in reading.above if label.name) if is_listed else reading.above
        for reading in readings
        if reading.above is not None
    }
    first, *others = {reading.name for reading in readings}
    comparable = first and all(names_agree(first, other) or names_disagree(first, other) for other in others)
    return len(places) > 1 and not comparable
