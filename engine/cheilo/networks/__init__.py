"""Back-propagation and counter-propagation networks on numpy. They know no anatomy.

Every table holds one example a row. A network is immutable: `fit` returns a new one.
"""

from cheilo.networks.bp import BPNetwork
from cheilo.networks.counter_propagation import BidirectionalCounterPropagation, CounterPropagation
from cheilo.networks.examples import Examples, one_hot
from cheilo.networks.settings import History, Settings

__all__ = [
    "BPNetwork",
    "BidirectionalCounterPropagation",
    "CounterPropagation",
    "Examples",
    "History",
    "Settings",
    "one_hot",
]
