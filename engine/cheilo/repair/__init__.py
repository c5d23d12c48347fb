"""Photo and prediction in, picture out: cut, suture, solve, draw."""

from cheilo.repair.backdrop import Patch
from cheilo.repair.diagram import Diagram, Sketch, procedure_diagram
from cheilo.repair.flap import Flap, Repair

__all__ = ["Diagram", "Flap", "Patch", "Repair", "Sketch", "procedure_diagram"]
