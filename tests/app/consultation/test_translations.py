"""The catalogues against the source. `python packaging/translations.py` lists what a failure here needs."""

import ast
import importlib.util
import re
import shutil
from pathlib import Path

import pytest

from cheilo_app.language import CONTEXT, ENGLISH, LANGUAGES, translator

spec = importlib.util.spec_from_file_location("translations", Path(__file__).parents[3] / "packaging/translations.py")
tool = importlib.util.module_from_spec(spec)
spec.loader.exec_module(tool)

each_language = pytest.mark.parametrize("code", tool.CODES)

# Calls that put their text before the user.
SINKS = re.compile(
    r"label|button|action|menu_button|combo|slider|show_text|line_edit|inform|confirm|note|say|warn|complain"
    r"|choose_(file|files|folder)|add_tab|paragraph|EmptyScreen|\w+Dialog|CheiloError"
    r"|Q(Label|PushButton|CheckBox|RadioButton|Action|Menu|GroupBox)|add(Row|Tab|Menu|Item)|drawText"
    r"|set(Text|ToolTip|WindowTitle|PlaceholderText|AccessibleName|SpecialValueText|Suffix|Prefix)"
)
# Calls whose text is for programmers.
INTERNAL = re.compile(r"(Value|Type|Key|Runtime|NotImplemented|Assertion)Error|compile|add_(argument|parser)")
SENTENCE = re.compile(r"[A-Z][a-z]+( [a-z]+){2,}|[A-Z][a-z]+ [a-z]+[.…?]")
WORD = re.compile(r"\b[A-Z][a-z]{2,}\b|\b[a-z]{2,} [a-z]{2,}\b")
# The last is a code of the DICOM standard.
NOT_TO_TRANSLATE = re.compile(r"Cheilo|Language · 语言|Source image for image processing operation")
COMMAND_LINE = ("app/cheilo_app/cli.py", "app/cheilo_app/commands/", "engine/cheilo/outcome/build_starter.py")


@pytest.fixture(scope="module")
def modules():
    return list(tool.modules())


@pytest.fixture(scope="module")
def sources():
    return tool.sources()


def test_the_tool_and_the_app_agree():
    assert (set(LANGUAGES), CONTEXT) == ({ENGLISH, *tool.CODES}, tool.CONTEXT)


@each_language
def test_every_string_is_translated(code, sources):
    catalogue = tool.read_catalogue(code)
    assert [source for source in sources if not catalogue.get(source)] == []


@each_language
def test_no_translation_is_outdated(code, sources):
    assert tool.read_catalogue(code).keys() - sources.keys() == set()


@each_language
def test_translations_keep_their_fields_and_are_chinese(code):
    done = {source: text for source, text in tool.read_catalogue(code).items() if text}
    assert [source for source, text in done.items() if tool.fields(source) != tool.fields(text)] == []
    assert [source for source, text in done.items() if text.isascii() and WORD.search(source)] == []


@each_language
def test_the_compiled_file_is_current(code, qapp):
    translate = translator(code)
    assert [source for source, text in tool.read_catalogue(code).items() if translate(source) != (text or source)] == []


@pytest.mark.parametrize(("code", "encoding"), [("zh_CN", "gb2312"), ("zh_TW", "big5")])
def test_the_scripts_are_not_mixed(code, encoding):
    text = "".join(tool.read_catalogue(code).values())
    assert {each for each in re.findall(r"[\u4e00-\u9fff]", text) if not each.encode(encoding, "ignore")} == set()


def test_the_glossary_is_followed():
    page = (tool.PROJECT / "docs/translations.md").read_text("utf-8")
    rows = re.findall(r"^\| ([A-Za-z' -]+) \| ([^\x00-\x7f]+) \| ([^\x00-\x7f]+) \|$", page, re.MULTILINE)
    assert len(rows) > 20
    for column, code in enumerate(tool.CODES, 1):
        # Quoted names and fields are not words of the sentence.
        texts = {re.sub(r'{.*?}|".*?"', "", source): text for source, text in tool.read_catalogue(code).items() if text}
        for row in rows:
            term = re.compile(rf"\b{row[0]}s?\b", re.IGNORECASE | re.ASCII)
            # A file format's own words stay in English.
            translated = [text for source, text in texts.items() if term.search(source) and not term.search(text)]
            assert [text for text in translated if row[column] not in text] == []


def test_new_translations_are_merged_and_checked(tmp_path, monkeypatch):
    shutil.copytree(tool.FOLDER, tmp_path, dirs_exist_ok=True)
    monkeypatch.setattr(tool, "sources", lambda: {"Cancel": "a.py", "A <new> {thing}\n& more": "a.py"})
    assert tool.update({}, tmp_path) == {"A <new> {thing}\n& more": {"zh_CN": "", "zh_TW": ""}}
    with pytest.raises(SystemExit, match="fields"):
        tool.update({"A <new> {thing}\n& more": {"zh_CN": "{东西}"}}, tmp_path)
    assert tool.update({"A <new> {thing}\n& more": {"zh_CN": "新{thing}", "zh_TW": "新<{thing}>"}}, tmp_path) == {}
    assert tool.read_catalogue("zh_TW", tmp_path) == {"Cancel": "取消", "A <new> {thing}\n& more": "新<{thing}>"}


def called(node):
    return getattr(node.func, "id", None) or getattr(node.func, "attr", "")


def bypasses(node, is_shown=False):
    """Literals that read like a sentence, or that are handed to a widget or an error, outside `tr`."""
    if isinstance(node, ast.Constant) and isinstance(node.value, str):
        text = NOT_TO_TRANSLATE.sub("", node.value)
        if SENTENCE.match(text) or (is_shown and WORD.search(text)):
            yield node
    elif isinstance(node, ast.Call):
        if not INTERNAL.fullmatch(called(node)):
            given = node.args[1:] if called(node) in tool.MARKERS else node.args
            # An action's further arguments are its shortcut and icon.
            shown = given[: 2 if called(node) == "action" else None] if SINKS.fullmatch(called(node)) else []
            for child in (node.func, *given, *node.keywords):
                yield from bypasses(child, child in shown)
    elif not isinstance(node, ast.Assert) and not (isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)):
        for child in ast.iter_child_nodes(node):
            yield from bypasses(child, is_shown and not isinstance(node, (ast.Subscript, ast.Compare, ast.Lambda)))


def test_a_bypass_is_noticed():
    source = """
label("Before", "muted"); raise CheiloError(f"Cannot open {name}"); hint = "Drop a photo here"
label(tr("Before"), "muted"); action(self, tr("Save"), slot, "Ctrl+Return"); raise ValueError("Not for any user")
"""
    assert [node.value for node in bypasses(ast.parse(source))] == ["Before", "Cannot open ", "Drop a photo here"]


def test_no_visible_literal_bypasses_tr(modules):
    shown = [(name, module) for name, module in modules if not name.startswith(COMMAND_LINE)]
    assert [f"{name}:{node.lineno} {node.value}" for name, module in shown for node in bypasses(module)] == []


def misuses(module):
    in_functions = {
        call
        for node in ast.walk(module)
        if isinstance(node, (ast.FunctionDef, ast.Lambda))
        for call in tool.marked_calls(node)
    }
    for call in tool.marked_calls(module):
        given = {keyword.arg for keyword in call.keywords}
        wanted = {name for text in tool.literals(call.args[0]) for name, *_ in tool.fields(text)}
        if isinstance(call.args[0], (ast.JoinedStr, ast.BinOp)):
            yield call, "is put together before it is looked up"
        elif called(call) == "tr" and call not in in_functions:
            yield call, "is translated at import, before the language is known"
        elif called(call) == "tr" and None not in given and wanted - given:
            yield call, "has a field without a value"


def test_tr_is_given_what_it_can_translate(modules):
    wrong = ast.parse('A = tr("a")\ndef f(): tr(f"{b}"); tr("{c} {d}", c=1); tr("{e}", e=1)')
    assert len(list(misuses(wrong))) == 3
    assert [f"{name}:{call.lineno} {fault}" for name, module in modules for call, fault in misuses(module)] == []
