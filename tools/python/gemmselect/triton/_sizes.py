"""The sizes that a model's layers run at."""

import random
from collections.abc import Iterable, Iterator, Sequence
from math import prod

from ._call import Size

#: Columns and depth: a linear layer's output and input features.
Layers = Iterable[tuple[int, int]]
#: The least and the most rows as a tuple, or else each count.
Tokens = tuple[int, int] | Iterable[int]


def _bounds_of(tokens: Tokens) -> tuple[int, int] | None:
    if not isinstance(tokens, tuple) or len(tokens) != 2:
        return None
    if not 1 <= tokens[0] <= tokens[1]:
        raise ValueError(f"expected tokens=(least, most) from 1 up, not {tokens}")
    return tokens[0], tokens[1]


def every_size(layers: Layers, tokens: Tokens) -> Iterator[Size]:
    bounds = _bounds_of(tokens)
    counts = range(bounds[0], bounds[1] + 1) if bounds else list(tokens)
    return ((rows, columns, depth, 1) for columns, depth in layers for rows in counts)


def sample_sizes(layers: Layers, tokens: Tokens) -> list[Size]:
    """What the planner chooses among: the same each time, and even in the logarithm."""
    layers = list(layers)
    if not (bounds := _bounds_of(tokens)):
        return list(every_size(layers, tokens))
    (least, most), dice = bounds, random.Random(0)
    draws = min(max(2000 // max(len(layers), 1), 100), 400)
    return [
        (rows, columns, depth, 1)
        for columns, depth in layers
        for rows in sorted(
            {least, most}
            | {round(least * (most / least) ** ((i + dice.random()) / draws)) for i in range(draws)}
        )
    ]


def with_batches(sizes: Iterable[Sequence[int]]) -> list[Size]:
    return [(size[0], size[1], size[2], size[3] if len(size) > 3 else 1) for size in sizes]


def variant_of(size: Size) -> tuple[tuple[bool, bool], ...]:
    """Triton compiles anew where an integer is 1, and where it is a multiple of 16."""
    return tuple((extent == 1, extent % 16 == 0) for extent in size)


def one_of_each_variant(sizes: Iterable[Size]) -> list[Size]:
    return list({variant_of(size): size for size in sorted(sizes, key=prod, reverse=True)}.values())
