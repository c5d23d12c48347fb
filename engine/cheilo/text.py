"""Words for users. The engine writes English; the app plugs in a translator."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

Translator = Callable[[str], str]

_program_translator: Translator = str
_local_translator: ContextVar[Translator | None] = ContextVar("translator", default=None)


def tr(template: str, /, **values: object) -> str:
    """Translate `template`, then fill its `{name}` fields. Users' own text goes in `values`, never in `template`."""
    translated = (_local_translator.get() or _program_translator)(template)
    return translated.format(**values) if values else translated


def translatable(template: str) -> str:
    """Mark a constant for the translation files; pass it to `tr` when it is shown."""
    return template


def set_translator(translator: Translator) -> None:
    """Choose the whole program's language."""
    global _program_translator
    _program_translator = translator


@contextmanager
def translated_by(translator: Translator) -> Iterator[None]:
    """Use another language in this thread for a while, as for a family's handout."""
    token = _local_translator.set(translator)
    try:
        yield
    finally:
        _local_translator.reset(token)
