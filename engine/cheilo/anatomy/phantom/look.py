"""What a phantom's landmarks leave open."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Look:
    """`premaxilla` runs from flat (0) to jutting (1), and `scar` from mature (0) to fresh (1)."""

    gum: bool = True
    teeth: bool = False
    premaxilla: float = 0.4
    scar: float = 0.3
