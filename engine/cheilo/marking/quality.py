"""What makes a photo a poor one to mark: too few pixels, blur, a turned head, a covered lip."""

import math
from dataclasses import dataclass

import cv2
import numpy as np

from cheilo.anatomy.frame import FaceFrame
from cheilo.arrays import Pixels
from cheilo.marking.lip_network import SPAN
from cheilo.marking.views import view
from cheilo.text import tr

FEWEST_PIXELS = 80
# In mouth widths: about a millimetre, the width of the white roll.
MOST_BLUR = 0.03
# In degrees as the mesh reads them, which is less than they are.
MOST_TURN, MOST_NOD = 16, 25
# The network's mean error, by its own estimate: about 0.02 on a clear lip, and three times that on a covered one.
MOST_MISREADING = 0.045
_SIZE = 160
# In the view's pixels.
_FINE, _COARSE = 1.0, 3.0


@dataclass(frozen=True)
class Quality:
    """`blur` and `misreading` are in mouth widths. The head's `turn` and `nod` are 0 in a close-up."""

    blur: float
    misreading: float
    turn: float = 0.0
    nod: float = 0.0

    def cautions(self, mouth_pixels: float) -> list[str]:
        """A sentence for each fault."""
        sentences = []
        if self.misreading > MOST_MISREADING:
            sentences.append(tr("The nose and lip are hard to make out, or partly covered. Check every point."))
        if mouth_pixels < FEWEST_PIXELS:
            sentences.append(
                tr(
                    "The mouth is only {pixels:.0f} pixels wide. A closer photo gives a better result.",
                    pixels=mouth_pixels,
                )
            )
        # An edge that spans a pixel or two is as sharp as a small photo gets.
        if self.blur > max(MOST_BLUR, 2 / mouth_pixels):
            sentences.append(tr("The lip is blurred. A sharper photo gives a better result."))
        if self.turn > MOST_TURN or self.nod > MOST_NOD:
            sentences.append(tr("The head is turned, which distorts the measures. Use a photo from straight in front."))
        return sentences


def edge_blur(pixels: Pixels, frame: FaceFrame) -> float:
    """The Gaussian width of the strongest edges in a `lip_frame`, in mouth widths.

    Further blur flattens a sharp edge much more than a soft one, whatever its contrast (Zhuo and Sim 2011).
    """
    grey = cv2.cvtColor(view(pixels, frame, _SIZE), cv2.COLOR_RGB2GRAY).astype(np.float32)
    middle = slice(_SIZE // 5, -_SIZE // 5)
    fine, coarse = (
        np.percentile(np.hypot(*np.gradient(cv2.GaussianBlur(grey, (0, 0), width)))[middle, middle], 99) + 1e-3
        for width in (_FINE, _COARSE)
    )
    ratio = max(float(fine / coarse) ** 2, 1.01)
    return math.sqrt(max(_COARSE**2 - ratio * _FINE**2, 0) / (ratio - 1)) * SPAN / _SIZE
