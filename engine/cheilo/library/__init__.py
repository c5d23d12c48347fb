"""The clinic's cases: an encrypted store, consent, import, similar cases and backup (see docs/library.md)."""

from cheilo.library.backup import back_up, last_backup, merge, restore, restore_into, write_bundle
from cheilo.library.close_ups import CloseUp, pair_pictures
from cheilo.library.cohort import export_cohort, training_cohort
from cheilo.library.erasure import binned, delete, erase, undelete
from cheilo.library.follow_up import FollowUp, all_cases, follow_ups
from cheilo.library.journal import Clinic, clinic, read_log, recent, remember, save_clinic
from cheilo.library.models import (
    ModelVersion,
    add_model,
    default_model,
    load_model_version,
    model_patients,
    model_versions,
    needs_retraining,
    remove_model,
    set_default_model,
)
from cheilo.library.opening import change_passphrase, create_library, is_library, open_library, renew_recovery_key
from cheilo.library.pairs import Pair, landmarks_of, pairs_of
from cheilo.library.patients import Query, merge_patients, save_patient, search, set_consent, summaries
from cheilo.library.photos import add_photo, load_photo, move_photo, read_original, save_landmarks, visit_for
from cheilo.library.predictions import freeze, frozen_predictions, thaw
from cheilo.library.records import Case, CasePhoto, Consent, FrozenPrediction, Patient, Purpose, Stage, View, Visit
from cheilo.library.similar import Matches, SimilarCase, clefts_behind, similar_cases
from cheilo.library.store import Library
from cheilo.library.tables import write_table

__all__ = [
    "Case",
    "CasePhoto",
    "Clinic",
    "CloseUp",
    "Consent",
    "FollowUp",
    "FrozenPrediction",
    "Library",
    "Matches",
    "ModelVersion",
    "Pair",
    "Patient",
    "Purpose",
    "Query",
    "SimilarCase",
    "Stage",
    "View",
    "Visit",
    "add_model",
    "add_photo",
    "all_cases",
    "back_up",
    "binned",
    "change_passphrase",
    "clefts_behind",
    "clinic",
    "create_library",
    "default_model",
    "delete",
    "erase",
    "export_cohort",
    "follow_ups",
    "freeze",
    "frozen_predictions",
    "is_library",
    "landmarks_of",
    "last_backup",
    "load_model_version",
    "load_photo",
    "merge",
    "merge_patients",
    "model_patients",
    "model_versions",
    "move_photo",
    "needs_retraining",
    "open_library",
    "pair_pictures",
    "pairs_of",
    "read_log",
    "read_original",
    "recent",
    "remember",
    "remove_model",
    "renew_recovery_key",
    "restore",
    "restore_into",
    "save_clinic",
    "save_landmarks",
    "save_patient",
    "search",
    "set_consent",
    "set_default_model",
    "similar_cases",
    "summaries",
    "thaw",
    "training_cohort",
    "undelete",
    "visit_for",
    "write_bundle",
    "write_table",
]
