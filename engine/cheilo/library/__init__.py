"""The clinic's cases: an encrypted store, consent, import, similar cases and backup (see docs/library.md)."""

from cheilo.library.backup import back_up, last_backup, merge, restore, restore_into, write_bundle
from cheilo.library.erasure import binned, delete, erase, undelete
from cheilo.library.follow_up import FollowUp, all_cases, follow_ups
from cheilo.library.journal import Clinic, clinic, read_log, recent, remember, save_clinic
from cheilo.library.opening import change_passphrase, create_library, is_library, open_library, renew_recovery_key
from cheilo.library.pairs import Pair, landmarks_of, pairs_of
from cheilo.library.patients import Query, merge_patients, save_patient, search, set_consent, summaries
from cheilo.library.photos import add_photo, load_photo, move_photo, read_original, save_landmarks, visit_for
from cheilo.library.records import Case, CasePhoto, Consent, FrozenPrediction, Patient, Purpose, Stage, View, Visit
from cheilo.library.store import Library
from cheilo.library.tables import write_table

__all__ = [
    "Case",
    "CasePhoto",
    "Clinic",
    "Consent",
    "FollowUp",
    "FrozenPrediction",
    "Library",
    "Pair",
    "Patient",
    "Purpose",
    "Query",
    "Stage",
    "View",
    "Visit",
    "add_photo",
    "all_cases",
    "back_up",
    "binned",
    "change_passphrase",
    "clinic",
    "create_library",
    "delete",
    "erase",
    "follow_ups",
    "is_library",
    "landmarks_of",
    "last_backup",
    "load_photo",
    "merge",
    "merge_patients",
    "move_photo",
    "open_library",
    "pairs_of",
    "read_log",
    "read_original",
    "recent",
    "remember",
    "renew_recovery_key",
    "restore",
    "restore_into",
    "save_clinic",
    "save_landmarks",
    "save_patient",
    "search",
    "set_consent",
    "summaries",
    "undelete",
    "visit_for",
    "write_bundle",
    "write_table",
]
