"""BERT's forward pass for token classification. On numpy, it spares the extra a gigabyte of PyTorch."""

from itertools import accumulate, pairwise
from typing import Literal

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray
from safetensors.numpy import load

Matrix = NDArray[np.float32]


class Config(Struct, frozen=True):
    model_type: Literal["bert"]
    hidden_act: Literal["gelu"]
    id2label: dict[int, str]
    num_attention_heads: int
    num_hidden_layers: int
    max_position_embeddings: int
    layer_norm_eps: float = 1e-12


class Bert:
    def __init__(self, config: Config, weights: bytes) -> None:
        self._config = config
        self._weights = {
            name.removeprefix("bert."): value.astype(np.float32, copy=False) for name, value in load(weights).items()
        }

    def chances(self, windows: list[list[int]]) -> Matrix:
        """A row for each token, and a column for each label. The windows lie end to end, so none is padded."""
        bounds = list(pairwise(accumulate(map(len, windows), initial=0)))
        states = self._embedded(windows)
        for number in range(self._config.num_hidden_layers):
            states = self._layer(f"encoder.layer.{number}", states, bounds)
        return _softmax(self._dense("classifier", states))

    def _embedded(self, windows: list[list[int]]) -> Matrix:
        words, places, types = (
            self._weights[f"embeddings.{name}_embeddings.weight"] for name in ("word", "position", "token_type")
        )
        summed = np.concatenate([words[window] + places[: len(window)] for window in windows]) + types[0]
        return self._normalised("embeddings", summed)

    def _layer(self, name: str, states: Matrix, bounds: list[tuple[int, int]]) -> Matrix:
        parts = [self._dense(f"{name}.attention.self.{part}", states) for part in ("query", "key", "value")]
        attended = np.concatenate([self._attended([part[start:end] for part in parts]) for start, end in bounds])
        states = self._added(f"{name}.attention.output", attended, states)
        return self._added(f"{name}.output", _gelu(self._dense(f"{name}.intermediate.dense", states)), states)

    def _attended(self, parts: list[Matrix]) -> Matrix:
        size, heads = len(parts[0]), self._config.num_attention_heads
        query, key, value = (part.reshape(size, heads, -1).swapaxes(0, 1) for part in parts)
        mixed: Matrix = _softmax(query @ key.swapaxes(1, 2) * query.shape[-1] ** -0.5) @ value
        return mixed.swapaxes(0, 1).reshape(size, -1)

    def _added(self, name: str, change: Matrix, states: Matrix) -> Matrix:
        return self._normalised(name, self._dense(f"{name}.dense", change) + states)

    def _dense(self, name: str, states: Matrix) -> Matrix:
        return states @ self._weights[f"{name}.weight"].T + self._weights[f"{name}.bias"]

    def _normalised(self, name: str, states: Matrix) -> Matrix:
        spread = np.sqrt(states.var(-1, keepdims=True) + self._config.layer_norm_eps)
        scaled: Matrix = (states - states.mean(-1, keepdims=True)) / spread
        return scaled * self._weights[f"{name}.LayerNorm.weight"] + self._weights[f"{name}.LayerNorm.bias"]


def _gelu(values: Matrix) -> Matrix:
    """numpy has no error function. This usual approximation is within 0.001."""
    gate: Matrix = np.tanh(values * (0.7978846 + 0.0356774 * values * values))
    gate += 1
    gate *= values
    gate *= 0.5
    return gate


def _softmax(scores: Matrix) -> Matrix:
    powers: Matrix = np.exp(scores - scores.max(-1, keepdims=True))
    powers /= powers.sum(-1, keepdims=True)
    return powers
