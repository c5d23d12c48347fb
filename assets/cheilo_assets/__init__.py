"""Cheilo's data: procedures, published figures, models, translations and icons."""

from pathlib import Path

ROOT = Path(__file__).parent
