#!/usr/bin/env python3
"""Measures Tensile's strategies: what merging costs, and how builds scale."""

import itertools
import json
import os
import random
import subprocess
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
SELECT = ROOT / "build/bin/gemm-select"
DATA = ROOT / "tools/examples/h200-cublaslt"


def select(*arguments):
    return subprocess.check_output([SELECT, *arguments], stderr=subprocess.DEVNULL)


def print_merging():
    print("| Tolerance | Leaves | Geomean | 5th percentile | Worst on the grid |")
    for tolerance in (0, 0.01, 0.02, 0.05):
        select(
            *("build", DATA / "grid.csv", "--solutions", DATA / "solutions.csv"),
            *("--strategy=tensile-winners", f"--merge-tolerance={tolerance}"),
            *("-o", "rules.mlir"),
        )
        [info] = json.loads(select("info", "rules.mlir", "--json"))
        unseen, grid = (
            json.loads(select("eval", "rules.mlir", DATA / name, "--json"))
            for name in ("validate.csv", "grid.csv")
        )
        print(
            f"| {tolerance:.0%} | {info['range_leaves']} | {unseen['geomean']:.3f} "
            f"| {unseen['p5']:.3f} | {grid['worst']:.3f} |"
        )


def write_table(path, depths):
    """16 x 16 x depths sizes by 200 solutions, timed by a wave model with noise."""
    noise = random.Random(1)
    tiles = [(16 * noise.randint(1, 16), 16 * noise.randint(1, 16)) for _ in range(200)]
    extents = range(128, 17 * 128, 128)
    with open(path, "w") as out:
        print("m,n,k", *(f"s{number}" for number in range(200)), sep=",", file=out)
        for m, n, k in itertools.product(extents, extents, range(64, 64 * depths + 1, 64)):
            times = []
            for rows, columns in tiles:
                waves = -(-m // rows * -(-n // columns) // 60)
                step = rows * columns + 40 * (rows + columns)
                times.append(f"{(5 + waves * k * step / 1e5) * noise.uniform(1, 1.03):.3f}")
            print(m, n, k, *times, sep=",", file=out)


def measure_build(path):
    """Seconds and peak megabytes."""
    start = time.perf_counter()
    build = subprocess.Popen(
        [SELECT, "build", path, "--strategy=tensile-importance", "-o", "rules.mlir"],
        stderr=subprocess.DEVNULL,
    )
    _, status, usage = os.wait4(build.pid, 0)
    assert status == 0
    return time.perf_counter() - start, usage.ru_maxrss / 1024


def print_scaling():
    print("| Sizes x 200 solutions | Seconds | Peak MB |")
    figures = []
    for depths in (16, 160):
        write_table("table.csv", depths)
        seconds, megabytes = min(measure_build("table.csv") for _ in range(5))
        print(f"| {256 * depths:,} | {seconds:.2f} | {megabytes:.0f} |")
        figures.append((seconds, megabytes))
    print("| ratio |", *(f"{big / small:.1f} |" for small, big in zip(*figures)))


with tempfile.TemporaryDirectory() as folder:
    os.chdir(folder)
    print_merging()
    print()
    print_scaling()
