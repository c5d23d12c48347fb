import numpy as np
import pytest

from cheilo.outcome.training import train
from tests.outcome.clinics import Clinic, questions, with_revisions


@pytest.fixture(scope="session")
def asked():
    """Patients whose results each test decides."""
    return questions(np.random.default_rng(1), 450)


@pytest.fixture(scope="session")
def clinic(asked):
    """A simulated clinic's visits, with each one's expected and real points."""
    rng = np.random.default_rng(2)
    visits, expected, real = Clinic(7).treat(rng, asked)
    return with_revisions(rng, visits, slope=14), expected, real


@pytest.fixture(scope="session")
def trained(clinic):
    """Training on the clinic's first 150 patients."""
    return train(clinic[0][:150], name="Test clinic")
