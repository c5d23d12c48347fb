"""Seeded damage to files: to their bytes, and to the structure of JSON, TOML, CSV and ZIP."""

import copy
import io
import json
import re
import struct
import zipfile

NUMBERS = [0, -1, 0.5, 1e-300, 1e7, 1e30, 1e49, -1e308, 2**31, 2**63, 10**400, float("nan"), float("inf")]
TEXTS = ["", " ", "\0", "\ud800", "../x", "{0}", "=1+1", "²", "唇" * 5000, "9" * 5000, "repaired", "none", "mulliken"]
ODD_VALUES = [*NUMBERS, *TEXTS, None, True, [], {}, [[]], [0, 0], [1e308, 1e308], {"": 0}, [0.0] * 20_000]
_DEEP = "deeply nested"


def spoil_bytes(rng, content):
    """Cut, overwrite, drop or repeat a run of bytes."""
    start = rng.randrange(len(content) + 1)
    stop = start + rng.choice([1, 1, 2, 4, 64])
    middle = rng.choice([b"", rng.randbytes(stop - start), b"\xff" * (stop - start), content[start:stop] * 1000, None])
    return content[:start] if middle is None else content[:start] + middle + content[stop:]


def spoil_value(rng, value):
    """A copy in which one part, at any depth, is odd, missing, repeated, scaled or a sibling's twin."""
    if not (isinstance(value, dict | list) and value and rng.random() < 0.93):
        if isinstance(value, float) and rng.random() < 0.5:
            return rng.choice([value * rng.choice([-1, 0, 0.5, 2, 1e3]), *NUMBERS])
        return rng.choice([*ODD_VALUES, _DEEP, _DEEP, _DEEP])
    value, keys = copy.copy(value), list(value) if isinstance(value, dict) else range(len(value))
    key, way = rng.choice(keys), rng.random()
    if way < 0.05:
        del value[key]
    elif way < 0.12:
        value[key] = value[rng.choice(keys)]
    elif way < 0.15 and isinstance(value, list):
        value += [value[key]] * rng.choice([1, 50])
    elif way < 0.15:
        value[rng.choice(TEXTS)] = value[key]
    else:
        value[key] = spoil_value(rng, value[key])
    return value


def as_json(rng, value):
    depth = rng.choice([100, 900, 100_000])
    return json.dumps(value).replace(f'"{_DEEP}"', "[" * depth + "]" * depth).encode()


def spoil_json(rng, content):
    if rng.random() < 0.15:
        return spoil_bytes(rng, content)
    return as_json(rng, spoil_value(rng, json.loads(content)))


def as_toml(rng, fields):
    """JSON's values are TOML's, but for how tables and odd numbers are spelt."""
    lines = b"\n".join(as_json(rng, key) + b" = " + as_json(rng, value) for key, value in fields.items())
    return lines.replace(b'": ', b'" = ').replace(b"NaN", b"nan").replace(b"Infinity", b"inf")


def spoil_word(rng, content):
    """One cell of a CSV file, or one name, number or text of an XML file, made odd."""
    word = rng.choice(list(re.finditer(rb'[^\s,<>="]+', content)))
    odd = rng.choice([*NUMBERS, *TEXTS, 4_000_000_000, "XFD1048576", "A1:XFD1048576", "99999", "1/2/3", "<a>" * 50_000])
    return content[: word.start()] + str(odd).encode(errors="surrogatepass") + content[word.end() :]


def spoil_zip_header(rng, content):
    """An extreme size, offset, count, flag or method in one of a ZIP file's records."""
    record = rng.choice(list(re.finditer(rb"PK(?:\x01\x02|\x03\x04|\x05\x06)", content)))
    field = struct.pack("<I", rng.choice([0, 1, 8, 0x800, 0xFFFF, 0x7FFFFFFF, 0xFFFFFFFF, rng.getrandbits(32)]))
    start, field = record.end() + 2 * rng.randrange(24), field[: rng.choice([2, 4])]
    return content[:start] + field + content[start + len(field) :]


def with_member(content, name, change):
    """A sound ZIP file in which one member's bytes went through `change`."""
    result = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(content)) as old, zipfile.ZipFile(result, "w") as new:
        for item in old.infolist():
            member = old.read(item)
            new.writestr(item, change(member) if item.filename == name else member)
    return result.getvalue()


def spoil_zip(rng, content, spoil_member):
    """Damage to the bytes, to a record, or to one member by `spoil_member(rng, bytes)`."""
    way = rng.random()
    if way < 0.5:
        return spoil_bytes(rng, content) if way < 0.1 else spoil_zip_header(rng, content)
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        name = rng.choice(archive.namelist())
    return with_member(content, name, lambda member: spoil_member(rng, member))
