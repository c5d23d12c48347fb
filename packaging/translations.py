"""Bring the translation files up to date with the source, and compile them.

    python packaging/translations.py            prints what is still untranslated, as JSON
    python packaging/translations.py NEW.json   first merges that JSON, filled in

Qt's lupdate knows neither our `tr` nor the procedure files, so the strings are collected here.
"""

import argparse
import ast
import json
import string
import subprocess
import sys
import sysconfig
import tomllib
from collections.abc import Iterator, Mapping
from pathlib import Path
from xml.etree import ElementTree

PROJECT = Path(__file__).resolve().parents[1]
FOLDER = PROJECT / "assets/cheilo_assets/translations"
PUBLISHED = "assets/cheilo_assets/outcome/published.toml"
CODES = ("zh_CN", "zh_TW")
CONTEXT = "cheilo"
MARKERS = ("tr", "translatable")


def modules() -> Iterator[tuple[str, ast.Module]]:
    """The product's source, by its path in the project."""
    for path in sorted(file for root in ("engine", "app") for file in (PROJECT / root).rglob("*.py")):
        yield path.relative_to(PROJECT).as_posix(), ast.parse(path.read_bytes())


def marked_calls(module: ast.AST) -> list[ast.Call]:
    """The calls of `tr` and `translatable`, in the order of the file."""
    calls = (node for node in ast.walk(module) if isinstance(node, ast.Call))
    marked = (call for call in calls if isinstance(call.func, ast.Name) and call.func.id in MARKERS)
    return sorted(marked, key=lambda call: (call.lineno, call.col_offset))


def literals(node: ast.expr) -> list[str]:
    """The texts that an argument can be: one literal, or either of a conditional's."""
    if isinstance(node, ast.IfExp):
        return literals(node.body) + literals(node.orelse)
    return [node.value] if isinstance(node, ast.Constant) and isinstance(node.value, str) else []


def sources() -> dict[str, str]:
    """Every English text, with the first file that has it."""
    found: dict[str, str] = {}
    for name, module in modules():
        for call in marked_calls(module):
            for text in literals(call.args[0]):
                found.setdefault(text, name)
    for name, text in _data_texts():
        found.setdefault(text, name)
    return found


def _data_texts() -> Iterator[tuple[str, str]]:
    """The procedures' words, and the remarks that the audit shows beside published results."""
    for path in sorted(PROJECT.glob("assets/cheilo_assets/procedures/*.toml")):
        procedure = tomllib.loads(path.read_text("utf-8"))
        yield from ((path.relative_to(PROJECT).as_posix(), procedure[key]) for key in ("name", "description"))
    published = tomllib.loads((PROJECT / PUBLISHED).read_text("utf-8"))
    for figure in published["reported"]["figures"]:
        if "months" in figure:
            citation = published["sources"][figure["source"]]
            remarks = [*figure.get("note", "").split("; "), citation if "unverified" in citation else ""]
            yield from ((PUBLISHED, remark) for remark in remarks if remark)


def fields(template: str) -> set[tuple[str, str | None, str | None]]:
    """The {fields} of a text, each with its format. A translation must have the same."""
    return {field[1:] for field in string.Formatter().parse(template) if field[1] is not None}  # type: ignore[misc]


def read_catalogue(code: str, folder: Path = FOLDER) -> dict[str, str]:
    """English to translation, which is empty while it is missing or marked as unfinished."""
    catalogue = {}
    for message in ElementTree.parse(folder / f"cheilo_{code}.ts").iter("message"):
        is_unfinished = message.find("translation[@type]") is not None
        catalogue[message.findtext("source", "")] = "" if is_unfinished else message.findtext("translation", "")
    return catalogue


def update(new: Mapping[str, Mapping[str, str]], folder: Path = FOLDER) -> dict[str, dict[str, str]]:
    """Rewrite and compile the files, with `new` (English, language, text) merged. Returns what is missing, likewise."""
    english = sources()
    catalogues = {code: read_catalogue(code, folder) for code in CODES}
    for source, translations in new.items():
        for code, text in translations.items():
            if text and fields(text) != fields(source):
                raise SystemExit(f"The {code} text has other {{fields}} than its source: {source}")
            catalogues[code][source] = text or catalogues[code].get(source, "")
    for code, catalogue in catalogues.items():
        _write(folder / f"cheilo_{code}.ts", code, english, catalogue)
    rows = {source: {code: catalogues[code].get(source, "") for code in CODES} for source in english}
    return {source: row for source, row in rows.items() if not all(row.values())}


def _write(path: Path, code: str, english: Mapping[str, str], catalogue: Mapping[str, str]) -> None:
    root = ElementTree.Element("TS", version="2.1", language=code, sourcelanguage="en")
    context = ElementTree.SubElement(root, "context")
    ElementTree.SubElement(context, "name").text = CONTEXT
    for source, file in english.items():
        message, text = ElementTree.SubElement(context, "message"), catalogue.get(source, "")
        # Without line numbers, which would change with every edit.
        ElementTree.SubElement(message, "location", filename=f"../../../{file}")
        ElementTree.SubElement(message, "source").text = source
        ElementTree.SubElement(message, "translation", {} if text else {"type": "unfinished"}).text = text
    ElementTree.indent(root)
    header = '<?xml version="1.0" encoding="utf-8"?>\n<!DOCTYPE TS>\n'
    path.write_text(f"{header}{ElementTree.tostring(root, 'unicode')}\n", "utf-8", newline="\n")
    subprocess.run([Path(sysconfig.get_path("scripts"), "pyside6-lrelease"), "-silent", path], check=True)


def main() -> int:
    """The status is 1 while anything is untranslated."""
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("new", nargs="?", type=Path, metavar="NEW.json")
    new = parser.parse_args().new
    missing = update(json.loads(new.read_bytes()) if new else {})
    sys.stdout.buffer.write(f"{json.dumps(missing, ensure_ascii=False, indent=1)}\n".encode())
    return int(bool(missing))


if __name__ == "__main__":
    sys.exit(main())
