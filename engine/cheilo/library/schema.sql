-- Format 1 of a library's database. Any change needs a new format number and a migration from this one.

-- Records (see records.py). `edits` lists the ids of the edits that each field has had, so that a merge can tell
-- a newer value from a conflicting one without trusting anyone's clock.
CREATE TABLE patients (
    id TEXT PRIMARY KEY,
    data TEXT NOT NULL,
    edits TEXT NOT NULL,
    merged_into TEXT AS (data ->> 'merged_into')
);
CREATE INDEX patients_merged ON patients (merged_into) WHERE merged_into IS NOT NULL;

CREATE TABLE visits (
    id TEXT PRIMARY KEY,
    parent TEXT NOT NULL AS (data ->> 'parent') STORED REFERENCES patients ON DELETE CASCADE,
    data TEXT NOT NULL,
    edits TEXT NOT NULL
);
CREATE INDEX visits_parent ON visits (parent);

CREATE TABLE photos (
    id TEXT PRIMARY KEY,
    parent TEXT NOT NULL AS (data ->> 'parent') STORED REFERENCES visits ON DELETE CASCADE,
    data TEXT NOT NULL,
    edits TEXT NOT NULL,
    sha256 TEXT AS (data ->> 'sha256'),
    byte_count INTEGER AS (data ->> 'byte_count')
);
CREATE INDEX photos_parent ON photos (parent);
CREATE INDEX photos_content ON photos (sha256);
CREATE INDEX photos_size ON photos (byte_count);

CREATE TABLE predictions (
    id TEXT PRIMARY KEY,
    parent TEXT NOT NULL AS (data ->> 'parent') STORED REFERENCES photos ON DELETE CASCADE,
    data TEXT NOT NULL,
    edits TEXT NOT NULL
);
CREATE INDEX predictions_parent ON predictions (parent);

CREATE INDEX patients_binned ON patients (id) WHERE data ->> 'deleted';
CREATE INDEX visits_binned ON visits (id) WHERE data ->> 'deleted';
CREATE INDEX photos_binned ON photos (id) WHERE data ->> 'deleted';

-- Each original is a file under its own key. Erasing the key erases the photo, whatever the disk keeps of the file.
CREATE TABLE originals (
    photo TEXT PRIMARY KEY REFERENCES photos ON DELETE CASCADE,
    key BLOB NOT NULL,
    thumbnail BLOB NOT NULL
);

-- Ids of erased records, and hashes of erased photos and hospital numbers, so that none of them comes back.
CREATE TABLE erasures (mark TEXT PRIMARY KEY) WITHOUT ROWID;

-- A merge's other value for a field, until someone chooses.
CREATE TABLE conflicts (
    record TEXT NOT NULL,
    field TEXT NOT NULL,
    kind TEXT NOT NULL,
    value TEXT NOT NULL,
    edits TEXT NOT NULL,
    PRIMARY KEY (record, field)
) WITHOUT ROWID;

CREATE TABLE models (
    number INTEGER PRIMARY KEY AUTOINCREMENT,
    id TEXT NOT NULL UNIQUE,
    data TEXT NOT NULL,
    content BLOB NOT NULL
);
-- No reference to patients: the row must outlive an erasure, to prompt retraining.
CREATE TABLE model_patients (
    model TEXT NOT NULL REFERENCES models (id) ON DELETE CASCADE,
    patient TEXT NOT NULL,
    PRIMARY KEY (model, patient)
) WITHOUT ROWID;

CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;

CREATE TABLE recent (
    position INTEGER PRIMARY KEY,
    patient TEXT UNIQUE REFERENCES patients ON DELETE CASCADE,
    path TEXT UNIQUE
);

-- Holds ids and the names of fields, never their values, so that an erasure leaves nothing in it.
CREATE TABLE log (
    position INTEGER PRIMARY KEY,
    at TEXT NOT NULL,
    user TEXT NOT NULL,
    action TEXT NOT NULL,
    patient TEXT,
    detail TEXT NOT NULL
);
CREATE INDEX log_patient ON log (patient);

-- The rest is derived from the records, in the transaction that changes them (see index.py).
CREATE TABLE summaries (
    patient TEXT PRIMARY KEY REFERENCES patients ON DELETE CASCADE,
    number TEXT NOT NULL,
    words TEXT NOT NULL,
    cleft TEXT NOT NULL,
    procedure TEXT NOT NULL,
    surgeon TEXT NOT NULL,
    consent_show TEXT NOT NULL,
    consent_train TEXT NOT NULL,
    consent_share TEXT NOT NULL,
    photos INTEGER NOT NULL,
    to_confirm INTEGER NOT NULL,
    to_propose INTEGER NOT NULL,
    pairs INTEGER NOT NULL,
    cover TEXT
);
CREATE INDEX summaries_number ON summaries (number, patient);

-- Shapes of the cases that may be shown. Results lie apart, because a search reads every cleft but few results.
CREATE TABLE shown_clefts (
    patient TEXT PRIMARY KEY REFERENCES patients ON DELETE CASCADE,
    procedure TEXT NOT NULL,
    extents TEXT NOT NULL,
    shape BLOB NOT NULL
);
CREATE TABLE shown_results (
    patient TEXT PRIMARY KEY REFERENCES shown_clefts ON DELETE CASCADE,
    afters BLOB NOT NULL
);
