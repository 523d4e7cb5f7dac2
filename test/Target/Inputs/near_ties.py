"""Writes rules whose every decision turns on the last unit of a cost.

Each size has a rule of its own, which sets a candidate with random weights
against a constant cost that is equal, or one less. Into the current folder go
rules.mlir, sizes.csv, and expected.txt with a solution name for each size.
"""

import random
from pathlib import Path

MAX_EXTENT = 2**31 - 1
SATURATED = 2**63 - 1
CASES = 300
TERMS = ("waves", "wave_steps", "tiles", "tile_steps", "steps", "outputs", "inputs")

dice = random.Random(1)


def log_uniform(most: int) -> int:
    return int(most ** dice.random())


def ceildiv(value: int, divisor: int) -> int:
    return -(-value // divisor)


def at_an_edge(span: int, most: int) -> int:
    """A multiple of `span`, or one more: where a division first goes wrong."""
    return min(ceildiv(log_uniform(most), span) * span + dice.randrange(2), MAX_EXTENT)


solutions, rules, sizes, expected = ["gemm.solution @flat"], [], [], []
for case in range(CASES):
    # Small cases take the C header's quick search, and large ones saturate.
    reach = dice.choice((2**13, 2**18, 2**22, MAX_EXTENT))
    tile = [log_uniform(reach // 8) for _ in range(3)]
    cluster_m, cluster_n, split = (dice.randint(1, 4) for _ in range(3))
    spans = (tile[0] * cluster_m, tile[1] * cluster_n, tile[2] * split)
    m, n, k = (at_an_edge(span, reach) for span in spans)
    batch, slots = dice.choice((1, log_uniform(reach))), log_uniform(reach)

    tiles = ceildiv(m, spans[0]) * ceildiv(n, spans[1]) * batch * cluster_m * cluster_n * split
    tiles = min(tiles, SATURATED)
    waves, steps = ceildiv(tiles, slots), ceildiv(k, spans[2])
    values = (waves, waves * steps, tiles, tiles * steps, steps, m * n * batch, (m + n) * k * batch)
    weights = [log_uniform(reach) for _ in TERMS]
    cost = min(sum(weight * value for weight, value in zip(weights, values)), SATURATED)

    name = f"s{case}"
    solutions.append(
        f"gemm.solution @{name} tile {tile} split_k {split} cluster [{cluster_m}, {cluster_n}]"
        " requires (k mod 7 < 6)"
    )
    formula = " + ".join(f"{weight} * {term}" for weight, term in zip(weights, TERMS))
    undercut, comes_first = dice.random() < 0.3, dice.random() < 0.7
    candidates = [
        f"@{name} slots {slots} cost({formula})",
        f"@flat slots 1 cost({cost - undercut})",
    ]
    rules.append(
        f"gemm.when (m == {m} and n == {n} and k == {k} and batch == {batch})"
        f" {{ gemm.cheapest {{ {' '.join(candidates if comes_first else candidates[::-1])} }} }}"
    )
    sizes.append(f"{m},{n},{k},{batch}")
    expected.append(name if comes_first and not undercut and k % 7 < 6 else "flat")

library = "gemm.library @ties version 1 problem <f32, f32, f32, NN> {"
for path, lines in {
    "rules.mlir": [library, *solutions, "gemm.selector {", *rules, "gemm.pick @flat", "}", "}"],
    "sizes.csv": ["m,n,k,batch", *sizes],
    "expected.txt": expected,
}.items():
    Path(path).write_text("\n".join(lines) + "\n")
