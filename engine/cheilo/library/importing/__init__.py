"""Importing an archive of folders, with or without a patient list: first a plan to preview, then the work."""

from cheilo.library.importing.dates import AmbiguousDates
from cheilo.library.importing.plan import ImportPlan, Note, PlannedCase, PlannedPhoto, plan_import
from cheilo.library.importing.run import ImportReport, run_import

__all__ = [
    "AmbiguousDates",
    "ImportPlan",
    "ImportReport",
    "Note",
    "PlannedCase",
    "PlannedPhoto",
    "plan_import",
    "run_import",
]
