"""Linear regression whose data decide how far each group of inputs is trusted (MacKay 1992, the evidence framework).

With few patients every group is shrunk to nothing, and with many none is, so there is no setting to tune.
"""

import numpy as np

from cheilo.arrays import Floats, Integers

_ROUNDS = 12
_DOUBT = 40
# In mouth widths. No landmark is marked better.
_LEAST_NOISE = 0.002


def fit_linear(inputs: Floats, targets: Floats, weights: Floats, groups: Integers) -> tuple[Floats, list[float]]:
    """The (inputs, outputs) coefficients, and the root mean squared error at the start and after each round.

    `groups` is (outputs, inputs): the inputs of one group share a prior spread. The `weights` add up to the number
    of independent examples.
    """
    weighted = inputs.T * weights
    gram, moments, energy = weighted @ inputs, (weighted @ targets).T, weights @ targets**2
    examples, count = weights.sum(), groups.max() + 1
    # A handful of examples can be fitted by chance, so they are doubted: in the noise, and in every group.
    doubt = _DOUBT / examples
    members = (groups[:, :, None] == np.arange(count)).astype(float)
    # A coefficient's prior variance over the noise's, for each output and group.
    trust = np.broadcast_to(0.3 / np.maximum(members.sum(axis=1), 1), (len(groups), count))
    errors = [float(np.sqrt(energy.mean() / examples))]
    for _ in range(_ROUNDS):
        precision = 1 / np.take_along_axis(trust, groups, axis=1)
        covariance = np.linalg.inv(gram + precision[:, :, None] * np.eye(len(gram)))
        coefficients = np.einsum("oij,oj->oi", covariance, moments)
        determined = 1 - precision * np.einsum("oii->oi", covariance)
        residual = np.maximum(energy - np.einsum("oi,oi->o", 2 * moments - coefficients @ gram, coefficients), 0)
        spare = np.maximum(examples - determined.sum(axis=1), examples / 4)
        noise = (residual + doubt * energy / examples) / (spare + doubt) + _LEAST_NOISE**2
        size = np.einsum("oi,oig->og", coefficients**2 / noise[:, None], members)
        freedom = np.einsum("oi,oig->og", determined, members)
        # Each output leans on what all of them say about a group; the added terms keep a chance effect at nothing.
        shared = size.sum(axis=0) / (freedom.sum(axis=0) + 1 + doubt)
        trust = np.clip((size + shared) / (freedom + 1), 1e-9, 1e5)
        errors.append(float(np.sqrt(residual.mean() / examples)))
    return coefficients.T, errors
