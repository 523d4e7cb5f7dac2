#!/usr/bin/python3
"""Prints the random sizes that the Hopper selectors are planned and fitted for.

Usage: sizes.py ROUNDS TYPE...    (such as 1 f16_TN)

Each round draws all of a type's boxes again.
"""

import math
import random
import sys
from typing import NamedTuple

Range = tuple[int, int]
Size = tuple[int, int, int, int]


class Box(NamedTuple):
    """Extents are log-uniform in their ranges. Larger ones go down to a multiple."""

    draws: int
    m: Range
    n: Range
    k: Range
    multiple: int
    max_gflop: float
    batch: Range = (1, 1)
    # Any number of tokens may come to a layer.
    is_layer: bool = False


def cube(draws: int, extents: Range, multiple: int, max_gflop: float) -> Box:
    return Box(draws, extents, extents, extents, multiple, max_gflop)


BATCHES = Box(200, (8, 1024), (8, 1024), (8, 1024), 8, 50, batch=(2, 256))
BOXES = {
    "f32": [
        cube(1500, (48, 8192), 1, 300),
        cube(500, (1, 16384), 1, 100),
        Box(1000, (16, 16384), (1, 32768), (64, 8192), 4, 200),
        Box(200, (512, 16384), (1024, 65536), (512, 8192), 4, 400),
        Box(150, (64, 2048), (1, 64), (16384, 1048576), 4, 30),
        Box(250, (512, 16384), (1, 4), (512, 16384), 4, 30),
        Box(450, (256, 16384), (1, 512), (256, 8192), 16, 100),
        BATCHES,
    ],
    "f64": [
        cube(2200, (48, 8192), 1, 300),
        cube(900, (1, 16384), 1, 100),
        Box(600, (16, 16384), (1, 32768), (64, 8192), 2, 200),
        Box(100, (64, 2048), (1, 64), (16384, 524288), 2, 30),
        BATCHES,
    ],
    "f16": [
        cube(1300, (64, 8192), 8, 2000),
        # The choice matters most where the tiles fill the GPU a few times or less.
        Box(2400, (96, 8192), (96, 8192), (512, 8192), 8, 60),
        cube(700, (512, 12288), 8, 2000),
        Box(600, (16, 32768), (1, 32768), (64, 16384), 8, 2000),
        # The run time pads larger products that are not aligned, unless they are thin.
        cube(250, (1, 8192), 1, 1),
        cube(250, (64, 4096), 1, 0.25),
        cube(200, (64, 4096), 2, 0.5),
        Box(700, (2048, 131072), (1, 8192), (2048, 16384), 64, 4000, is_layer=True),
        Box(400, (2048, 131072), (48, 768), (2048, 16384), 64, 4000, is_layer=True),
        Box(1000, (2048, 16384), (48, 768), (2048, 16384), 256, 4000, is_layer=True),
        BATCHES,
    ],
}
# Bytes in an element, and about the operations in a microsecond.
RATES = {"f16": (2, 6e8), "f32": (4, 5e7), "f64": (8, 5e7)}


def draw(box: Box, problem_type: str, generator: random.Random) -> Size:
    def extent(bounds: Range, multiple: int) -> int:
        value = round(math.exp(generator.uniform(*map(math.log, bounds))))
        return value - value % multiple if value > multiple else value

    # The run time pads a transposed B.
    tokens_multiple = 8 if problem_type.endswith("T") else 1
    while True:
        m, k = extent(box.m, box.multiple), extent(box.k, box.multiple)
        n = extent(box.n, tokens_multiple if box.is_layer else box.multiple)
        batch = extent(box.batch, 1)
        if 2 * m * n * k * batch <= box.max_gflop * 1e9:
            return m, n, k, batch


def calls_in_a_second(size: Size, element: str) -> int:
    """Roughly. With such counts, every size weighs about the same."""
    m, n, k, batch = size
    element_bytes, operations = RATES[element]
    moving = (m * k + k * n + m * n) * element_bytes / 3e6
    return math.ceil(1e6 / (5 + batch * max(moving, 2 * m * n * k / operations)))


def main(rounds: int, problem_types: list[str]) -> None:
    print("m,n,k,batch,type,trans_a,trans_b,count")
    for problem_type in problem_types:
        element, layout = problem_type.split("_")
        generator = random.Random(problem_type)
        for box in BOXES[element] * rounds:
            for _ in range(box.draws):
                size = draw(box, problem_type, generator)
                count = calls_in_a_second(size, element)
                print(*size, element, *layout, count, sep=",")


if __name__ == "__main__":
    main(int(sys.argv[1]), sys.argv[2:])
