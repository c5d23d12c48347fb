"""Random use and many photos. tests/benchmarks/window_stress.py does the same at length."""

import weakref

import pytest

from cheilo.photo import Photo
from tests.app.driving import click, press, settle, show_result, small_phantom
from tests.app.monkey import Monkey


@pytest.mark.parametrize("seed", [0, 1])
def test_random_use_never_shows_one_patients_result_for_another(app, seed):
    show_result(app)
    monkey = Monkey(app, seed)
    monkey.check()
    monkey.run(150)
    assert monkey.results_seen
    assert monkey.photos_seen


def test_a_closed_photo_is_freed_at_once(app):
    photo, landmarks = small_phantom()
    pixels = photo.pixels.copy()
    alive = weakref.ref(pixels)
    app.marking.open_marked(Photo(pixels, photo.sha256), landmarks)
    del pixels
    settle(app)
    press(app, "Tab")
    click(app.marking_page.panel.confirm)
    settle(app)
    press(app, "Alt+2")
    app.shell.grab()
    app.result_page.stage.grids["grades"].trigger()
    settle(app)
    press(app, "Ctrl+W")
    settle(app)
    assert app.shell.page == "start"
    assert alive() is None
