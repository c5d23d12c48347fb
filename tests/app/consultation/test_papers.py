"""The handout and the clinical report, as Poppler reads them."""

import re
from dataclasses import replace

import numpy as np
import pytest
from PIL import Image

from cheilo.anatomy.procedures import BUILT_IN, find_procedure
from cheilo.errors import CheiloError
from cheilo.text import tr
from cheilo_app.consultation import paper
from cheilo_app.consultation.handout import Handout, handout_pdf
from cheilo_app.consultation.outlook import RESULTS_VARY, Outlook
from cheilo_app.consultation.printing import Letterhead
from cheilo_app.consultation.report import report_pdf
from cheilo_app.language import in_language, translator
from cheilo_app.result.drawing import Choices, Request, draw
from cheilo_app.result.identity import Identity
from cheilo_app.viewer.picture import Picture
from tests.app.driving import small_phantom


def drawn(procedure="millard", right="none", **choices):
    photo, landmarks = small_phantom(right)
    before = Picture.of(photo.pixels, "", landmarks.points)
    landmarks = replace(landmarks, mm_per_pixel=0.2)
    return draw(Request(photo, landmarks, before, Choices(find_procedure(procedure), **choices), None), None, True)


@pytest.fixture(scope="module")
def drawing():
    return drawn()


@pytest.fixture
def read(qapp, poppler, tmp_path):
    """A PDF's description, and its text without spaces, since lines break anywhere in Chinese."""

    def read(content):
        (tmp_path / "paper.pdf").write_bytes(content)
        text = poppler("pdftotext", "-raw", tmp_path / "paper.pdf", "-")
        return poppler("pdfinfo", tmp_path / "paper.pdf"), squeezed(text)

    return read


def squeezed(text):
    return "".join(text.split())


@pytest.mark.parametrize(("code", "size"), [("en", "Letter"), ("zh_CN", "A4"), ("zh_TW", "Letter")])
def test_the_handout_is_one_page_in_the_familys_language(code, size, drawing, read, poppler, tmp_path, chinese_font):
    letterhead = Letterhead("<b>华西</b> {clinic} & Co", "Ward 3", size)
    info, text = read(handout_pdf(drawing, Handout(code, letterhead, "张三")))
    assert re.search(r"Pages: +1\n", info) and f"({size.lower()})" in info.lower()
    statement = "Starter model: trained on simulated data, not validated on patients."
    for source in (RESULTS_VARY, statement, "Synthetic face, not a patient.", find_procedure("millard").description):
        assert squeezed(translator(code)(source)) in text
    assert "<b>华西</b>{clinic}&Co" in text and "张三" in text
    assert "张三" not in info + poppler("pdfinfo", "-meta", tmp_path / "paper.pdf")
    fonts = poppler("pdffonts", tmp_path / "paper.pdf").splitlines()[2:]
    assert fonts and all(line.split()[-5] == "yes" for line in fonts)


def test_every_simulation_in_it_is_labelled_in_its_pixels(drawing, read, poppler, tmp_path):
    read(handout_pdf(drawing, Handout()))
    poppler("pdfimages", "-j", tmp_path / "paper.pdf", tmp_path / "picture")
    corners = [np.asarray(Image.open(file), int)[:90, :200] for file in sorted(tmp_path.glob("picture*"))]
    # The label is the only thing that is more green than red.
    assert [(corner[..., 1] > corner[..., 0] + 50).mean() > 0.2 for corner in corners] == [False] + [True] * 7
    assert "simulation" in poppler("pdfinfo", "-meta", tmp_path / "paper.pdf").lower()


def test_the_large_picture_is_typical_and_plain_whatever_is_on_screen(drawing):
    outlook = Outlook(drawn(grade="better", strain=True, incisions=True)).with_next(lambda _: None)
    before, after = (figure.picture for figure in outlook.result)
    assert len(before.layers) == 1
    assert np.array_equal(after.layers[-1].levels[0], drawing.after.layers[-1].levels[0])


def test_the_wordiest_case_still_fits_one_letter_page(read):
    bilateral = [each for each in map(find_procedure, BUILT_IN) if each.bilateral]
    wordiest = drawn(max(bilateral, key=lambda each: len(each.description)).id, "complete")
    letterhead = Letterhead("A clinic with a rather long name, of some hospital", "A long address " * 5, "Letter")
    assert re.search(r"Pages: +1\n", read(handout_pdf(wordiest, Handout("en", letterhead, "A name")))[0])
    assert re.search(r"Pages: +1\n", read(report_pdf(wordiest, Identity(), letterhead))[0])


def test_long_advice_runs_on_and_no_advice_still_warns(drawing, read):
    advice = "\n".join(f"Point {number} " + "word" * 40 for number in range(60))
    info, text = read(handout_pdf(drawing, Handout(advice=advice)))
    assert not re.search(r"Pages: +1\n", info)
    assert squeezed(advice) in text
    assert "Asecondoperationmaybeneeded" in read(handout_pdf(drawing, Handout(advice="")))[1]


def test_chinese_without_a_font_is_refused(qapp, drawing, monkeypatch):
    monkeypatch.setattr(paper, "_family", lambda: None)
    with pytest.raises(CheiloError, match="No Chinese font"):
        handout_pdf(drawing, Handout("zh_CN"))
    with pytest.raises(CheiloError, match="No Chinese font"):
        handout_pdf(drawing, Handout("en", patient="张三"))


@pytest.mark.parametrize("code", ["en", "zh_CN"])
def test_the_report_has_the_measures_ranges_and_model(code, read, chinese_font):
    drawing = drawn(grade="weaker", shifts={"sn": (2.0, 0.0)})
    prediction = drawing.simulation.prediction
    with in_language(code):
        text = read(report_pdf(drawing, Identity("0012345", "张三"), Letterhead()))[1]
        for each in prediction.measures.values():
            span = tr("{low:z.2f} to {high:z.2f}", low=each.low, high=each.high) if each.high > each.low else ""
            assert squeezed(f"{each.label}{each.before:z.2f}{each.predicted:z.2f}{span}") in text
        assert len(drawing.simulation.caption) == 4
        for line in (*drawing.simulation.caption, translator(code)("Mouth width"), prediction.model.version):
            assert squeezed(line) in text
    assert "0012345" in text and "张三" in text and drawing.simulation.photo.sha256 in text
