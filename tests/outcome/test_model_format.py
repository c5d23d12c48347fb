"""A stored model corrects one rule, from inputs in one order. If these figures change, old model files would too."""

import numpy as np
import pytest

from cheilo.anatomy import Cleft
from cheilo.outcome import features
from cheilo.outcome.cases import Cases, as_table
from cheilo.outcome.correction import input_groups
from cheilo.outcome.limits import possible_lip, typical_lip
from cheilo.outcome.model_file import FORMAT
from cheilo.outcome.predictor import Question
from cheilo.outcome.revision import revision_inputs
from cheilo.outcome.rule import first_guess
from tests.anatomy.test_measures import POINTS

LEFT = {
    "sill_medial_l": (96, 101),
    "sill_lateral_l": (122, 106),
    "free_medial_l": (93, 128),
    "free_lateral_l": (126, 133),
}
RIGHT = {"noordhoff_r": (60, 122), "sill_medial_r": (84, 101), "sill_lateral_r": (76, 101)}
RIGHT |= {"free_medial_r": (69, 127), "free_lateral_r": (62, 134)}


@pytest.mark.parametrize(
    ("cleft", "procedure", "expected"),
    [
        (Cleft(left="complete"), "fisher", [-18.604, -34.75, 109.871, 11.294, 45.357]),
        (Cleft("incomplete", "complete"), "mulliken", [-18.44, -131.12, 115.59, 29.417, -201.605]),
    ],
)
def test_what_a_stored_model_reads_and_corrects_stays_as_it_is(cleft, procedure, expected):
    cases = Cases.of([Question(cleft, POINTS | LEFT | RIGHT, procedure, 7.0, 5.0, {"moulding": True})])
    start = possible_lip(cases, typical_lip(cases, first_guess(cases)))
    tables = [as_table(start), features.anatomy(cases), features.starter_context(cases), revision_inputs(cases)]
    tables.append(np.nan_to_num(np.hstack(list(input_groups(cases, start).values()))))
    assert FORMAT == 1
    assert [round(table[0] @ np.arange(1, table.size + 1), 3) for table in tables] == pytest.approx(expected)
