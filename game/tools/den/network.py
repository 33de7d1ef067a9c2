"""The network of `game.den.ai.estimate` in numpy, with the means to learn."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from game.den.ai.estimate import layer_widths

Floats = NDArray[np.float32]

MOMENTUM = 0.9
SCALE_MEMORY = 0.999


class Network:
    """`numbers` is laid out as in the file: layer by layer, each neuron's bias and then its weights."""

    def __init__(self, players: int, numbers: Sequence[float] | Floats) -> None:
        self.numbers = np.array(numbers, dtype=np.float32)
        self._layers = []
        start = 0
        for inputs, neurons in pairwise(layer_widths(players)):
            self._layers.append(self.numbers[start : start + neurons * (1 + inputs)].reshape(neurons, -1))
            start += self._layers[-1].size
        self._drift = np.zeros_like(self.numbers)
        self._scale = np.zeros_like(self.numbers)
        self._steps = 0

    def chances(self, inputs: Floats) -> Floats:
        return self._signals(inputs)[-1]

    def learn(self, inputs: Floats, targets: Floats, rate: float) -> None:
        """One step of Adam against the cross-entropy."""
        *signals, chances = self._signals(inputs)
        error = (chances - targets) / len(inputs)
        slopes = []
        for layer, signal in zip(reversed(self._layers), reversed(signals), strict=True):
            slopes.append(np.column_stack([error.sum(axis=0), error.T @ signal]).ravel())
            if signal is not inputs:
                error = (error @ layer[:, 1:]) * (signal > 0)
        slope = np.concatenate(slopes[::-1])
        self._steps += 1
        self._drift += (1 - MOMENTUM) * (slope - self._drift)
        self._scale += (1 - SCALE_MEMORY) * (slope * slope - self._scale)
        rate *= (1 - SCALE_MEMORY**self._steps) ** 0.5 / (1 - MOMENTUM**self._steps)
        self.numbers -= rate * self._drift / (np.sqrt(self._scale) + 1e-9)

    def _signals(self, inputs: Floats) -> list[Floats]:
        signals = [inputs]
        *hidden, last = self._layers
        for layer in hidden:
            sums = signals[-1] @ layer[:, 1:].T
            sums += layer[:, 0]
            signals.append(np.maximum(sums, 0, out=sums))
        scores = last[:, 1:] @ signals[-1].T + last[:, :1]
        odds = np.exp(scores - scores.max(axis=0))
        return [*signals, (odds / odds.sum(axis=0)).T]


def untrained(players: int, rng: np.random.Generator) -> Network:
    layers = [
        rng.normal(0, 1 / inputs**0.5, neurons * (1 + inputs))
        for inputs, neurons in pairwise(layer_widths(players))
    ]
    return Network(players, np.concatenate(layers))
