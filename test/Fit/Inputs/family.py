"""Prints long results for a made-up family of kernels on 60 compute units."""

import argparse
import itertools
import math
import random

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--sizes", type=int, default=100)
parser.add_argument("--solutions", type=int, default=24)
parser.add_argument("--most-batch", type=int, default=1)
parser.add_argument("--density", type=float, default=1, help="share of cells measured")
parser.add_argument("--no-tiles", action="store_true", help="leave out tile columns")
parser.add_argument("--fail", action="append", default=[], help="fails at size one")
parser.add_argument("--seed", type=int, default=1)
options = parser.parse_args()
dice = random.Random(options.seed)


def log_uniform(least: int, most: int) -> int:
    return round(least * (most / least) ** dice.random())


def time_of(size: tuple[int, ...], tile_m: int, tile_n: int, split: int) -> float:
    m, n, k, batch = size
    load = math.ceil(m / tile_m) * math.ceil(n / tile_n) * split * batch / 60
    step = 0.03 + 16 * max(tile_m * tile_n * 2e-6, (tile_m + tile_n) * 9e-5)
    work = math.ceil(k / (16 * split)) * step + tile_m * tile_n * 1e-4
    reduction = 2 + m * n * batch * split * 4e-6 if split > 1 else 0
    return 3 + (0.8 * math.ceil(load) + 0.2 * load) * work + reduction


shapes = list(itertools.product((16, 128, 32, 64), (16, 128, 48), (1, 4)))
print(
    "m,n,k,batch,solution,time_us" + ("" if options.no_tiles else ",tile_m,tile_n,tile_k,split_k")
)
for row in range(options.sizes):
    size = (*(log_uniform(8, 4096) for _ in "mnk"), log_uniform(1, options.most_batch))
    for column in range(options.solutions):
        if dice.random() >= options.density:
            continue
        # Past the distinct shapes come ever slower copies of them.
        copy, shape = divmod(column, len(shapes))
        tile_m, tile_n, split = shapes[shape]
        name = f"t{tile_m}x{tile_n}_s{split}" + (f"_{copy}" if copy else "")
        time = time_of(size, *shapes[shape]) * (1 + copy / 20) * dice.uniform(0.99, 1.01)
        cell = "fail" if row == 0 and name in options.fail else f"{time:.3f}"
        tiling = () if options.no_tiles else (tile_m, tile_n, 16, split)
        print(",".join(map(str, (*size, name, cell, *tiling))))
