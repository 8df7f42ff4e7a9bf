"""The lower layers of a small RoBERTa, in NumPy.

It was trained on inference, so it tells "I promise" from "I can't promise", which encoders trained
for search blur. Its middle layers served the heads better than its last, and cost less.
"""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from huggingface_hub import hf_hub_download
from numpy.typing import NDArray
from safetensors import safe_open
from tokenizers import Tokenizer

from undertow.chat.local.hub import downloading

REPOSITORY = "cross-encoder/nli-MiniLM2-L6-H768"
REVISION = "b95119ce93d3e065de6214e38cd4a97b0f2f2c6d"
WIDTH = 768
START, END = 0, 2

_LAYERS = 4
_HEADS = 12
_FIRST_POSITION = 2

Vectors = NDArray[np.float32]


class Encoder:
    def __init__(self) -> None:
        with downloading(REPOSITORY):
            tokenizer, weights = (
                hf_hub_download(REPOSITORY, name, revision=REVISION)
                for name in ("tokenizer.json", "model.safetensors")
            )
        self._tokenizer = Tokenizer.from_file(tokenizer).compile()
        wanted = ("roberta.embeddings.", *(f"roberta.encoder.layer.{n}." for n in range(_LAYERS)))
        with safe_open(weights, framework="numpy") as file:
            names = [name for name in file.keys() if name.startswith(wanted)]  # noqa: SIM118
            self._weights: dict[str, Vectors] = {
                name.removeprefix("roberta."): file.get_tensor(name) for name in names
            }

    def tokens(self, text: str) -> list[int]:
        encoding = self._tokenizer.encode(
            text, add_special_tokens=False, encode_special_tokens=True, truncation=None
        )
        return list(encoding.ids)

    def read(self, sequences: Sequence[Sequence[int]]) -> list[Vectors]:
        """A vector for each token. Sequences lie end to end, unpadded, and never see each other."""
        lengths = [len(sequence) for sequence in sequences]
        bounds = list(pairwise(np.cumsum([0, *lengths])))
        positions = np.concatenate([np.arange(length) for length in lengths]) + _FIRST_POSITION
        states = self._normalise(
            self._weights["embeddings.word_embeddings.weight"][np.concatenate(sequences)]
            + self._weights["embeddings.position_embeddings.weight"][positions]
            + self._weights["embeddings.token_type_embeddings.weight"][0],
            "embeddings",
        )
        for layer in (f"encoder.layer.{number}" for number in range(_LAYERS)):
            parts = [
                self._dense(states, f"{layer}.attention.self.{name}")
                for name in ("query", "key", "value")
            ]
            attended = [_attend(*(part[start:end] for part in parts)) for start, end in bounds]
            states = self._merge(states, np.concatenate(attended), f"{layer}.attention.output")
            wide = _gelu(self._dense(states, f"{layer}.intermediate.dense"))
            states = self._merge(states, wide, f"{layer}.output")
        return [states[start:end] for start, end in bounds]

    def _dense(self, states: Vectors, name: str) -> Vectors:
        return states @ self._weights[f"{name}.weight"].T + self._weights[f"{name}.bias"]

    def _merge(self, states: Vectors, update: Vectors, name: str) -> Vectors:
        return self._normalise(states + self._dense(update, f"{name}.dense"), name)

    def _normalise(self, states: Vectors, name: str) -> Vectors:
        centred = states - states.mean(axis=1, keepdims=True)
        scaled: Vectors = centred / np.sqrt((centred * centred).mean(axis=1, keepdims=True) + 1e-5)
        norm = f"{name}.LayerNorm"
        return scaled * self._weights[f"{norm}.weight"] + self._weights[f"{norm}.bias"]


def _attend(*parts: Vectors) -> Vectors:
    query, key, value = (part.reshape(len(part), _HEADS, -1).swapaxes(0, 1) for part in parts)
    scores = query @ key.swapaxes(1, 2) / (WIDTH / _HEADS) ** 0.5
    # The floor keeps the weights clear of denormal numbers, which processors are slow with.
    weights = np.exp(np.maximum(scores - scores.max(axis=2, keepdims=True), -30))
    mixed: Vectors = weights @ value / weights.sum(axis=2, keepdims=True)
    return mixed.swapaxes(0, 1).reshape(-1, WIDTH)


def _gelu(x: Vectors) -> Vectors:
    gate: Vectors = 1 + np.tanh(0.7978845608 * x * (1 + 0.044715 * x * x))
    return 0.5 * x * gate
