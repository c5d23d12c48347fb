"""The column beside the photo: the cleft, what to do now, and the way on."""

from PySide6.QtWidgets import QWidget

from cheilo.anatomy import Cleft, mouth_width
from cheilo.anatomy.names import EYES
from cheilo.text import tr
from cheilo_app.marking.cleft_picker import CleftPicker
from cheilo_app.marking.editor import Editor
from cheilo_app.marking.guide import Guide, Overview
from cheilo_app.shell.widgets import PANEL_WIDTH, STRETCH, button, column, label, row, scrolling, show_text, side_panel


class MarkingPanel(QWidget):
    """Always names one next step."""

    def __init__(self, editor: Editor) -> None:
        super().__init__()
        self._editor, self._model = editor, editor.model
        self.cleft = CleftPicker()
        self.cleft.chosen.connect(self._model.set_cleft)
        self._cleft_note = label(role="small")
        self.task = label(role="heading")
        self.instruction = label(role="muted")
        self.guide, self.overview = Guide(), Overview()
        self.next = button("", editor.accept)
        self.cautions = label(role="caution")
        self._scale = label(role="small")
        self.sections = column()
        self.confirm = button("", self._model.confirm, primary=True)
        cleft = column(label(tr("Cleft"), "heading"), self.cleft, self._cleft_note, spacing=6)
        task = column(self.task, self.instruction, self.guide, row(self.next, STRETCH), self.overview)
        body = column(cleft, task, self._scale, STRETCH, spacing=16, margins=(16, 14, 16, 4))
        foot = column(self.cautions, self.sections, self.confirm, margins=(16, 8, 16, 14))
        self.setLayout(column(side_panel(scrolling(body), foot)))
        self.setFixedWidth(PANEL_WIDTH)
        editor.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        editor, state = self._editor, self._model.state
        landmarks = state.landmarks
        self.cleft.show_cleft(landmarks.cleft if landmarks.cleft_confirmed or state.proposal else None)
        self.cleft.setEnabled(not state.faces)
        is_proposed = not landmarks.cleft_confirmed and landmarks.cleft.open_sides
        show_text(self._cleft_note, tr("Found in the photo. Check the side and the type.") if is_proposed else "")
        task, instruction, step = self._task()
        self.task.setText(task)
        show_text(self.instruction, instruction)
        self.next.setText(step)
        self.next.setVisible(bool(step))
        self.guide.setVisible(editor.selected is not None and editor.ruler is None)
        if editor.selected:
            self.guide.show_point(landmarks.cleft, editor.selected)
        self.overview.setVisible(editor.selected is None and editor.ruler is None and bool(editor.points))
        self.overview.schematic.show_points(landmarks.cleft, list(editor.points))

        is_whole = not landmarks.missing
        width = mouth_width(landmarks.points) * landmarks.mm_per_pixel if is_whole and landmarks.mm_per_pixel else 0
        show_text(self._scale, tr("Scale set: the mouth is {width:.1f} mm wide.", width=width) if width else "")
        fault = self._model.fault if is_whole else ""
        has_cleft = landmarks.cleft != Cleft()
        cautions = [fault] if fault else list(state.cautions)
        if is_whole and not has_cleft and not (cautions and not landmarks.cleft_confirmed):
            cautions.append(tr("With no cleft on either side there is nothing to repair."))
        show_text(self.cautions, "\n".join(cautions))
        is_follow_up = has_cleft and not landmarks.cleft.open_sides
        usual = tr("Confirm the points") if is_follow_up else tr("Confirm and show the result")
        self.confirm.setText(tr(self._model.confirm_text) if self._model.confirm_text else usual)
        self.confirm.setEnabled(is_whole and has_cleft and not fault)

    def _task(self) -> tuple[str, str, str]:
        """A heading, an instruction, and the text of a button for the next point."""
        editor, state = self._editor, self._model.state
        if editor.ruler is not None:
            return tr("Set the scale"), tr("Click two marks on a ruler held at the lip. Esc stops."), ""
        if state.faces:
            return tr("Which face?"), tr("This photo shows several faces. Click the patient's."), ""
        if editor.placing in EYES:
            return tr("Click this point"), "", tr("The eyes are not in the photo")
        if editor.placing:
            why = "" if state.by_hand else tr("No whole face was found. Five clicks will place the other points.")
            return tr("Click this point ({count} to go)", count=len(state.to_place)), why, ""
        doubtful = editor.doubtful
        if editor.selected:
            others = [name for name in doubtful if name != editor.selected]
            return tr("Drag it or use the arrow keys"), "", tr("Accept and go to the next") if others else tr("Accept")
        if doubtful:
            instruction = tr("Doubtful points are amber. Drag any point that is off, and the others follow.")
            return tr("Check the points"), instruction, tr("Visit the doubtful points ({count})", count=len(doubtful))
        return tr("Check the points"), tr("Drag any point that is off. Click one to see where it belongs."), ""
