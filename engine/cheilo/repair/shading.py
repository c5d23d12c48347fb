"""Small tools for painting in log colour."""

from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from cheilo.arrays import Floats32


def bell(distance: Any, width: float) -> NDArray[Any]:
    """1 at no distance and about a third at `width`."""
    return np.asarray(np.exp(-np.minimum((distance / width) ** 2, 30)))


def in_colour(grey: Floats32) -> Floats32:
    """One channel three times over; multiplying by this is much quicker than broadcasting."""
    return np.asarray(cv2.cvtColor(grey.astype(np.float32, copy=False), cv2.COLOR_GRAY2RGB), dtype=np.float32)


def tinted(amount: Floats32, colour: Floats32) -> Floats32:
    """`amount` of one colour at each pixel."""
    return np.asarray(cv2.merge([amount.astype(np.float32, copy=False) * part for part in colour.tolist()]))


def mixed(first: Floats32, second: Floats32, share: Floats32) -> Floats32:
    """`first`, turning into `second` where `share` is 1."""
    return first + (second - first) * in_colour(share)


def magnitude(colour: Floats32) -> Floats32:
    """The size of a difference in log colour. A change of hue counts for more than one of light."""
    opponents = cv2.transform(colour, np.array([[1 / 3, 1 / 3, 1 / 3], [1.4, -1.4, 0], [0, 0.7, -0.7]]))
    return np.asarray(np.sqrt(cv2.transform(opponents * opponents, np.ones((1, 3)))), dtype=np.float32)


def soft_blur(image: Floats32, across: float, down: float | None = None) -> Floats32:
    """Nearly Gaussian blur, with deviations in pixels, at a cost that does not grow with them."""
    box = tuple(2 * round(1.22 * deviation) + 1 for deviation in (across, across if down is None else down))
    return np.asarray(cv2.blur(cv2.blur(image, box), box), dtype=np.float32)


def spread(colour: Floats32, weight: Floats32, across: float, down: float | None = None) -> Floats32:
    """The local weighted mean of `colour`; where no weight is near, a wider one."""
    weight = weight.astype(np.float32, copy=False) + np.float32(1e-6)
    total, share = soft_blur(colour * in_colour(weight), across, down), soft_blur(weight, across, down)
    wider = (3 * across, 3 * (across if down is None else down))
    total, share = total + 0.03 * soft_blur(total, *wider), share + 0.03 * soft_blur(share, *wider)
    return total / in_colour(share)
