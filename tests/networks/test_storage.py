import io
import json

import numpy as np
import pytest

from cheilo.errors import CheiloError
from cheilo.networks import BidirectionalCounterPropagation, BPNetwork, CounterPropagation, Examples, Settings
from tests.networks.tasks import exact_task

X, Y = exact_task(0)


@pytest.fixture(scope="module", params=[BPNetwork, CounterPropagation, BidirectionalCounterPropagation, "classes"])
def network(request):
    if request.param == "classes":
        return CounterPropagation.fit(Examples(X, Y.argmax(axis=1)), classes=True)
    if request.param is BPNetwork:
        settings = Settings(hidden=(5, 4), activation=("relu", "sigmoid"), shortcut=True, steps=3)
        return BPNetwork.fit(Examples(X, Y), settings)
    return request.param.fit(Examples(X, Y))


def test_survives_json_and_npz_without_pickle(network):
    description, arrays = network.to_arrays()
    stream = io.BytesIO()
    np.savez(stream, allow_pickle=False, **arrays)
    stream.seek(0)
    with np.load(stream) as stored:
        loaded = type(network).from_arrays(json.loads(json.dumps(description)), stored)
    assert np.array_equal(loaded.predict(X), network.predict(X))


def test_format_one_keeps_its_meaning():
    description = {"format": 1, "kind": "bp", "inputs": 1, "hidden": [1], "activations": ["relu"], "outputs": 1}
    lists = {"weights": [2, 1, 3, 10, 100], "input_centre": [1], "input_spread": [2]}
    lists |= {"target_centre": [0.5], "target_spread": [10]}
    arrays = {name: np.array(values, float) for name, values in lists.items()}
    network = BPNetwork.from_arrays(description | {"shortcut": True, "loss": "squared"}, arrays)
    # 5 scales to 2, the hidden unit answers 5, and the output is 3*5 + 10*2 + 100.
    assert network.predict([5]).tolist() == [[1350.5]]


def test_a_newer_format_is_refused(network):
    description, arrays = network.to_arrays()
    with pytest.raises(CheiloError, match="newer version"):
        type(network).from_arrays(description | {"format": 2}, arrays)


@pytest.mark.parametrize("wrong", [None, -1, 0, 1.0, 10**30, "x", [10**12, 10**12], [[]], [-5, -4], ["x", "y"], {}])
def test_every_damaged_description_is_refused(network, wrong):
    description, arrays = network.to_arrays()
    for damaged in [wrong, *(description | {name: wrong} for name in description)]:
        with pytest.raises(CheiloError):
            type(network).from_arrays(damaged, arrays)


@pytest.mark.parametrize(
    "damage",
    [
        lambda array: None,
        lambda array: array[1:],
        lambda array: array[None],
        lambda array: array * np.nan,
        lambda array: array + 1e300,
        lambda array: array.astype(object),
        lambda array: array.astype(complex),
    ],
)
def test_every_damaged_array_is_refused(network, damage):
    description, arrays = network.to_arrays()
    for name, array in arrays.items():
        with pytest.raises(CheiloError, match=name.removeprefix("forward_").removeprefix("backward_")):
            type(network).from_arrays(description, arrays | {name: damage(array)})


def test_a_spread_or_support_of_zero_is_refused(network):
    description, arrays = network.to_arrays()
    for name in [name for name in arrays if name.endswith(("spread", "support"))]:
        with pytest.raises(CheiloError, match="damaged"):
            type(network).from_arrays(description, arrays | {name: arrays[name] * 0})
