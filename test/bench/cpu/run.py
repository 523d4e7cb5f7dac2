#!/usr/bin/env python3
"""Tunes a dynamic f32 matmul, and races it against each single schedule and OpenBLAS."""

import argparse
import csv
import random
import re
import subprocess
import tempfile
import time
from pathlib import Path
from statistics import geometric_mean

HERE = Path(__file__).resolve().parent
MODEL = HERE / "gemm.mlir"
#: The m, n and k of all-MiniLM-L6-v2's products, for one sentence of so many tokens.
MINILM = [
    size
    for t in (16, 64, 128, 256)
    for size in ((384, t, 384), (1536, t, 384), (384, t, 1536), (t, t, 32), (32, t, t))
]


def output_of(*command, given=None):
    return subprocess.run(
        command, input=given, check=True, stdout=subprocess.PIPE, text=True
    ).stdout


def draw(count, least, most, seen):
    dice, sizes = random.Random(most + least), set()
    while len(sizes) < count:
        sizes |= {tuple(round(least * (most / least) ** dice.random()) for _ in "mnk")} - seen
    return sorted(sizes)


def compile_singles(programs, results, scratch):
    """One model for each solution that was tried, with rules that always pick it."""
    library = output_of(programs / "gemm-translate", "--import-results", results)
    models = {}
    for line, name in re.findall(r"(gemm\.solution (@\S+).*)", library):
        defaults = "".join(re.findall(r"gemm\.defaults.*", library))
        rules, models[name] = scratch / "single.mlir", scratch / f"single{len(models)}.so"
        body = f"{defaults}\n{line}\ngemm.selector {{ gemm.pick {name} }}"
        rules.write_text(f"gemm.library @one version 1 problem <f32, f32, f32, NN> {{{body}}}")
        command = (programs / "gemm-cpu", "compile", MODEL, "--rules", rules, "-o", models[name])
        subprocess.run(command, check=True, capture_output=True)
    return models


def report(title, sizes, race, tuned, singles):
    given = "".join("{} {} {}\n".format(*size) for size in sizes)
    lines = output_of(race, tuned, *singles.values(), given=given).splitlines()
    blas, ours, *others = zip(*(map(float, line.split()) for line in lines), strict=True)
    name, single = min(zip(singles, others, strict=True), key=lambda each: geometric_mean(each[1]))
    perfect = [min(times) for times in zip(*others, strict=True)]

    def ratio(theirs, own=ours):
        return f"{geometric_mean(theirs) / geometric_mean(own):.3f}"

    worst, at = min((b / o, size) for b, o, size in zip(blas, ours, sizes, strict=True))
    print(
        f"| {title} | {ratio(single)} | {ratio(blas)} | {worst:.2f} at {'x'.join(map(str, at))} "
        f"| {ratio(single, perfect)}, {ratio(blas, perfect)} | {name} |",
        flush=True,
    )


def tune(programs, stem, *flags):
    """Gives the compiled matmul, and the sizes that were timed."""
    rules, tuned = stem.with_suffix(".mlir"), stem.with_suffix(".so")
    start = time.perf_counter()
    output_of(programs / "gemm-cpu", "tune", MODEL, *flags, "-o", rules)
    output_of(programs / "gemm-cpu", "compile", MODEL, "--rules", rules, "-o", tuned)
    print(f"tuning and compiling took {time.perf_counter() - start:.0f} s")
    with stem.with_suffix(".results.csv").open() as file:
        return tuned, {tuple(int(row[dim]) for dim in "mnk") for row in csv.DictReader(file)}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bin", type=Path, default=HERE.parents[2] / "build/bin")
    programs = parser.parse_args().bin.resolve()
    with tempfile.TemporaryDirectory() as temporary:
        scratch = Path(temporary)
        race = scratch / "race"
        output_of("cc", "-O2", HERE / "race.c", "-lopenblas", "-ldl", "-lm", "-o", race)
        tuned, seen = tune(programs, scratch / "small", "--dynamic=1,512")
        singles = compile_singles(programs, scratch / "small.results.csv", scratch)
        print(
            "| Sizes | Over the best single | Over OpenBLAS | Worst | A perfect choice | Single |"
        )
        for least in (1, 4):
            report(f"200 from {least} to 512", draw(200, least, 512, seen), race, tuned, singles)

        shapes = ",".join(f"{n}x{k}x{k}x{m}x{n}x{m}" for m, n, k in MINILM)
        tuned, _ = tune(programs, scratch / "minilm", f"--shapes={shapes}")
        report("MiniLM's 20", MINILM, race, tuned, singles)
        tuned, seen = tune(programs, scratch / "large", "--dynamic=16,2048")
        report("80 from 16 to 2,048", draw(80, 16, 2048, seen), race, tuned, singles)


if __name__ == "__main__":
    main()
