"""Where the letterhead and the clinic's advice are kept: in the open library, or else in this user's settings."""

from dataclasses import dataclass

from PySide6.QtCore import QLocale, QSettings

from cheilo.library import save_clinic
from cheilo_app.consultation.handout import Handout
from cheilo_app.consultation.paper import PAPERS
from cheilo_app.consultation.printing import Letterhead
from cheilo_app.language import LANGUAGES, current_language
from cheilo_app.library.session import Session

_LETTER_COUNTRIES = {"US", "CA", "MX", "PH", "CL", "CO", "VE", "GT", "CR", "PA", "PR", "SV", "NI", "DO", "BZ"}


@dataclass
class Stationery:
    """`language` is the family's, once one has been chosen in the family view or for a handout."""

    settings: QSettings
    session: Session
    language: str | None = None

    @property
    def family_language(self) -> str:
        """The language to offer first."""
        return self.language or current_language()

    @property
    def letterhead(self) -> Letterhead:
        """The clinic and its paper."""
        clinic, size = self.session.clinic, self._setting("size")
        if size not in PAPERS:
            size = "Letter" if QLocale.territoryToCode(QLocale.system().territory()) in _LETTER_COUNTRIES else "A4"
        if self._has_library and (clinic.name or clinic.contact):
            return Letterhead(clinic.name, clinic.contact, size)
        return Letterhead(self._setting("clinic"), self._setting("contact"), size)

    @property
    def advice(self) -> dict[str, str]:
        """By language, where the clinic has kept its own."""
        if self._has_library:
            return dict(self.session.clinic.advice)
        return {code: text for code in LANGUAGES if (text := self._setting(f"advice-{code}"))}

    def keep(self, handout: Handout, with_advice: bool) -> None:
        """Advice may be about one child, so it is kept for the next family only when the user asks."""
        self.language, letterhead, advice = handout.language, handout.letterhead, self.advice
        self.settings.setValue("handout/size", letterhead.size)
        if with_advice:
            advice = {code: text for code, text in (advice | {handout.language: handout.advice}).items() if text}
        if not self._has_library:
            self.settings.setValue("handout/clinic", letterhead.clinic)
            self.settings.setValue("handout/contact", letterhead.contact)
            for code in LANGUAGES:
                self.settings.setValue(f"handout/advice-{code}", advice.get(code, ""))
        elif (letterhead, advice) != (self.letterhead, self.advice):
            changes = {"name": letterhead.clinic, "contact": letterhead.contact, "advice": advice}
            self.session.save(lambda library: save_clinic(library, **changes), self.session.set_clinic)

    @property
    def _has_library(self) -> bool:
        return self.session.library is not None and not self.session.library.is_demo

    def _setting(self, name: str) -> str:
        return str(self.settings.value(f"handout/{name}", ""))
