#!/usr/bin/env python3
"""Tunes the example Triton kernel on a GPU, and scores its choices on unseen sizes."""

import argparse
import csv
import os
import random
import statistics
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import torch
import triton

sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "tools/examples/triton-linear"))
from linear import CONFIGS, example, grid, launch, linear, linear_kernel  # noqa: E402

#: Llama-3-8B, Qwen2-7B, and Llama-3-70B on eight GPUs.
LAYERS = [
    *((6144, 4096), (4096, 4096), (28672, 4096), (4096, 14336)),
    *((4608, 3584), (3584, 3584), (37888, 3584), (3584, 18944)),
    *((1280, 8192), (8192, 1024), (7168, 8192), (8192, 3584)),
]
VLLM_TOKENS = (1, 2, 4, 8, 16, 24, 32, 48, 64, 96, 128, 256, 512, 1024, 1536, 2048, 3072, 4096)
MOST_TOKENS = 8192
Size = tuple[int, int, int]


def operands(size: Size) -> list[torch.Tensor]:
    return [torch.randn(n, size[2], dtype=torch.bfloat16, device="cuda") for n in size[:2]]


def check(y: torch.Tensor, right: torch.Tensor) -> None:
    error = float((y.float() - right).norm() / right.norm())
    assert error < 0.01, f"the result is off by {error}"


def time_configs(size: Size, contenders: set[int]) -> dict[int, float]:
    """Microseconds by Triton's own timer. The contenders and the fastest are timed again."""
    x, weight = operands(size)
    right, y = x.float() @ weight.float().T, x.new_empty(size[:2])

    def run(config: triton.Config) -> None:
        if config.pre_hook:
            config.pre_hook({"Y": y})
        linear_kernel.fn[grid](x, weight, y, *size, **config.all_kwargs())

    def timed(index: int, milliseconds: float) -> float:
        y.fill_(torch.nan)
        call = partial(run, CONFIGS[index])
        median = triton.testing.do_bench(call, warmup=0, rep=milliseconds, return_mode="median")
        check(y, right)
        return median * 1e3

    times = {index: timed(index, 1) for index in range(len(CONFIGS))}
    finalists = contenders | set(sorted(times, key=times.__getitem__)[:6])
    rounds = [{index: timed(index, 6) for index in finalists} for _ in range(3)]
    final = {index: statistics.median(each[index] for each in rounds) for index in finalists}
    return {index: max(rough, min(final.values())) for index, rough in times.items()} | final


def unseen_sizes(count: int) -> list[Size]:
    seen = {(tokens, *layer) for layer in LAYERS for tokens in VLLM_TOKENS}
    for path in Path("linear.results").glob("*.csv"):
        with path.open() as file:
            seen |= {(int(row["n"]), int(row["m"]), int(row["k"])) for row in csv.DictReader(file)}
    dice, sizes = random.Random(1), set()
    while len(sizes) < count:
        size = (round(MOST_TOKENS ** dice.random()), *dice.choice(LAYERS))
        sizes |= {size} - seen
    return sorted(sizes)


def score(output: Path) -> None:
    table = {(t, *layer): time_configs((t, *layer), set()) for layer in LAYERS for t in VLLM_TOKENS}
    fixed = min(
        range(len(CONFIGS)), key=lambda i: statistics.geometric_mean(t[i] for t in table.values())
    )
    rows = []
    for size in unseen_sizes(100):
        x, weight = operands(size)
        check(launch(x, weight), x.float() @ weight.float().T)
        nearest = table[(min(VLLM_TOKENS, key=lambda t: abs(t - size[0])), *size[1:])]
        picks = {
            "gemmselect": CONFIGS.index(linear_kernel.best_config),
            "nearest": min(nearest, key=nearest.__getitem__),
            "fixed": fixed,
        }
        times = time_configs(size, set(picks.values()))
        row = dict(zip(("tokens", "columns", "depth"), size), best=min(times.values()))
        rows.append(row | {name: times[index] for name, index in picks.items()})
    with output.open("w") as file:
        writer = csv.DictWriter(file, rows[0], lineterminator="\n")
        writer.writeheader()
        writer.writerows({name: round(value, 2) for name, value in row.items()} for row in rows)
    for name in picks:
        shares = sorted(row["best"] / row[name] for row in rows)
        mean = statistics.geometric_mean(shares)
        print(f"{name}: {mean:.4f}, 5th percentile {shares[4]:.3f}, worst {shares[0]:.3f}")


def host_times() -> None:
    size = (16, 1280, 1024)
    x, weight = operands(size)
    y = launch(x, weight)
    # Both launch one config, so only the look-up differs.
    config = linear_kernel.best_config
    keep = {"early_config_prune": lambda *_, **__: [config]}
    theirs = triton.autotune(CONFIGS, ["M", "N", "K"], prune_configs_by=keep)(linear_kernel.fn)
    calls: dict[str, Callable[[], object]] = {
        "gemmselect": lambda: linear_kernel[grid](x, weight, y, *size),
        "triton.autotune": lambda: theirs[grid](x, weight, y, *size),
    }
    rounds: dict[str, list[float]] = {name: [] for name in calls}
    for _ in range(31):
        for name, call in calls.items():
            torch.cuda.synchronize()
            start = time.perf_counter()
            for _ in range(200):
                call()
            rounds[name].append((time.perf_counter() - start) / 200 * 1e6)
    print("host us a launch:", {name: round(statistics.median(t), 1) for name, t in rounds.items()})


def check_graphs() -> None:
    compiled = torch.compile(lambda x, w: linear(x, w).relu(), dynamic=True, fullgraph=True)
    compiled(*operands((5, *LAYERS[0])))
    with torch.compiler.set_stance("fail_on_recompile"):
        for tokens in (2, 37, 64, 1000):
            x, weight = operands((tokens, *LAYERS[0]))
            check(compiled(x, weight), (x.float() @ weight.float().T).relu())
    graph = torch.cuda.CUDAGraph()
    x, weight = operands((23, *LAYERS[3]))
    with torch.cuda.graph(graph):
        y = launch(x, weight)
    for _ in range(2):
        x.normal_()
        graph.replay()
        check(y, x.float() @ weight.float().T)
    print("torch.compile and a CUDA graph give the right results")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--output", type=Path, default=Path("race.csv"), help="each size's times")
    arguments = parser.parse_args()
    if not os.path.exists("linear.mlir"):
        linear_kernel.tune(example, layers=LAYERS, tokens=(1, MOST_TOKENS), seconds=60)
    start = time.perf_counter()
    reached = linear_kernel.warm_up(example, layers=LAYERS, tokens=(1, MOST_TOKENS))
    seconds = time.perf_counter() - start
    print(f"warmed up {len(reached)} of {len(CONFIGS)} configs in {seconds:.1f} s")
    host_times()
    check_graphs()
    score(arguments.output)


if __name__ == "__main__":
    main()
