"""Pictures on screen: geometry, colour and the ways to compare."""

import cmath

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtCore import QPointF

from cheilo.anatomy import write_landmarks
from cheilo.anatomy.names import BASE
from cheilo.photo import TURN_CLOCKWISE, read_photo, write_photo
from cheilo_app.viewer.camera import Camera
from cheilo_app.viewer.painting import rendered
from cheilo_app.viewer.picture import Picture, alignment
from cheilo_app.viewer.viewer import Viewer
from tests.app.driving import click, click_text, drag, drop, settle, small_phantom, wait_until

RED, BLUE = (201, 40, 33), (20, 60, 180)


def plain(colour, **options):
    return Picture.of(np.full((90, 120, 3), colour, np.uint8), **options)


def colour_at(widget, x):
    return widget.grab().toImage().pixelColor(round(x * widget.width()), widget.height() // 2).getRgb()[:3]


@given(st.floats(0.2, 5), st.floats(-3, 3), st.floats(-500, 500), st.booleans())
def test_alignment_undoes_any_shift_turn_and_scale(scale, angle, shift, with_eyes):
    points = dict(small_phantom()[1].points) | ({"en_r": (110.0, 5.0), "en_l": (190.0, 7.0)} if with_eyes else {})
    moved = {name: complex(*point) * cmath.rect(scale, angle) + shift for name, point in points.items()}
    other = plain(RED, points={name: (at.real, at.imag) for name, at in moved.items()})
    matrix = alignment(other, plain(BLUE, points=points))
    for name in BASE:
        assert (matrix @ (*other.points[name], 1))[:2] == pytest.approx(points[name], abs=1e-6)


def test_alignment_goes_by_the_eyes_which_surgery_leaves_alone():
    eyes, lip = {"en_r": (110.0, 5.0), "en_l": (190.0, 7.0)}, small_phantom()[1].points
    lowered = {name: (x, y + 30) for name, (x, y) in lip.items()}
    assert alignment(plain(RED, points=eyes | lowered), plain(RED, points=eyes | lip)) == pytest.approx(np.eye(3))


@pytest.mark.parametrize("ratio", [1, 1.25, 1.5, 2])
@pytest.mark.parametrize("region", [(0, 0, 1801, 1203), (960, 660, 1060, 760)])
def test_a_mark_is_drawn_where_a_click_would_find_it_at_any_scaling(qapp, ratio, region):
    pixels = np.zeros((1203, 1801, 3), np.uint8)
    pixels[690:711, 990:1011] = 255
    picture, camera = Picture.of(pixels), Camera()
    camera.frame(region, picture.box)
    matrix = camera.matrix((300, 200))
    image = rendered(picture, (300, 200), matrix, ratio)
    light = np.frombuffer(image.constBits(), np.uint8).reshape(image.height(), image.width(), 4)[3:-3, 3:-3, 0]
    centre = [(light * (axis + 3.5)).sum() / light.sum() / ratio for axis in np.indices(light.shape)[::-1]]
    assert centre == pytest.approx((matrix @ (1000, 700, 1))[:2], abs=0.15)


def test_wipe_fade_and_blink_show_unaltered_colour(qtbot):
    viewer = Viewer()
    qtbot.addWidget(viewer)
    viewer.set_pictures({"red": plain(RED), "blue": plain(BLUE)})
    viewer.resize(800, 640)
    viewer.show()
    assert [colour_at(pane, 0.5) for pane in viewer.panes] == [RED, BLUE]

    blend = viewer.blend
    click(viewer.modes.buttons["wipe"])
    assert [colour_at(blend, x) for x in (0.4, 0.6)] == [RED, BLUE]
    drag(blend, QPointF(400, 100), QPointF(200, 100))
    assert [colour_at(blend, x) for x in (0.2, 0.4)] == [RED, BLUE]

    click(viewer.modes.buttons["fade"])
    assert colour_at(blend, 0.5) == pytest.approx(0.75 * np.array(RED) + 0.25 * np.array(BLUE), abs=2)

    click(viewer.modes.buttons["blink"])
    assert colour_at(blend, 0.5) == BLUE
    wait_until(lambda: blend.amount == 0)
    assert colour_at(blend, 0.5) == RED


@pytest.mark.parametrize("together", [True, False])
def test_two_dropped_photos_are_lined_up_by_their_landmarks(app, tmp_path, together):
    photo, landmarks = small_phantom()
    turned = photo.reoriented(TURN_CLOCKWISE), landmarks.reoriented(TURN_CLOCKWISE, photo.size)
    for name, (each, points) in {"one": (photo, landmarks), "two": turned}.items():
        write_photo(tmp_path / f"{name}.png", each)
        write_landmarks(tmp_path / f"{name}.json", read_photo(tmp_path / f"{name}.png"), points)
    paths = [tmp_path / "one.png", tmp_path / "two.png"]
    if not together:
        click_text(app.start_page, "Compare two photos")
    for dropped in [paths] if together else zip(paths):
        drop(app, *dropped)
        settle(app)
    first, second = app.loose_page.viewer.panes
    assert second.isVisible()
    for name in BASE:
        apart = first.to_widget(landmarks.points[name]) - second.to_widget(turned[1].points[name])
        assert apart.manhattanLength() < 2
