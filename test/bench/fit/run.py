#!/usr/bin/env python3
"""Prints the manual's figures of the fit, beside their baselines."""

import argparse
import random
import tempfile
from pathlib import Path

from programs import Build, Programs, output_of
from tables import DATASETS, H200, ROOT, Dataset, Score, Table, baselines, fastest

SMALL_EXTENT = 2048
NO_ESTIMATE = "--no-estimate"


def print_heading(title: str) -> None:
    print(f"\n{title}\n{'':34}geomean  5th pct    worst  illegal")


def print_score(label: str, score: Score, remark: str = "") -> None:
    print(f"  {label:30}{score}  {remark}".rstrip(), flush=True)


def with_wild_cells(table: Table, seed: int) -> Table:
    """Makes ten cells 10 to 1,000 times too fast or too slow."""
    dice = random.Random(seed)
    spoilt = {size: dict(times) for size, times in table.items()}
    for size in dice.sample(list(table), 10):
        name = dice.choice(list(table[size]))
        spoilt[size][name] *= 10 ** (dice.choice((-1, 1)) * dice.uniform(1, 3))
    return spoilt


def only_winners(table: Table) -> Table:
    return {size: {fastest(times): min(times.values())} for size, times in table.items()}


def print_dataset(programs: Programs, data: Dataset) -> Build:
    print_heading(f"{data.folder.name}: {len(data.known)} sizes, scored on {len(data.unseen)}")
    budget = f"--max-solutions={data.budget}"
    fit = programs.build(data, data.known, budget)
    size, estimate = fit.said(r"out; (.*)"), fit.said(r"unseen sizes: efficiency ([\d.]+)")
    remark = f"estimate {estimate}; {size}; {fit.cpu_seconds:.1f} CPU s, {fit.megabytes:.0f} MB"
    print_score(f"fit, {data.budget} solutions", programs.score(fit, data.unseen), remark)

    spoilt = (
        programs.build(data, with_wild_cells(data.known, seed), budget, NO_ESTIMATE)
        for seed in range(3)
    )
    scores = (programs.score(build, data.unseen) for build in spoilt)
    print_score("ten wild cells, worst of 3", min(scores, key=lambda score: score.geomean))

    winners = only_winners(data.table("grid") or data.known)
    from_winners = programs.build(data, winners, NO_ESTIMATE, missing="")
    print_score("winners only, of a grid if any", programs.score(from_winners, data.unseen))
    for label, score in baselines(data, data.known, data.unseen):
        print_score(label, score)
    return fit


def print_settings(programs: Programs) -> None:
    print_heading(f"{H200.folder.name}, with other settings")
    for count in (32, 16):
        build = programs.build(H200, H200.known, f"--max-solutions={count}", NO_ESTIMATE)
        print_score(f"fit, {count} solutions", programs.score(build, H200.unseen))
    blind = programs.build_blind(H200, "--max-solutions=64", NO_ESTIMATE)
    print_score("fit, 64, tiles not given", programs.score(blind, H200.unseen))
    ranges = programs.build(H200, H200.table("grid"), "--strategy=tensile-winners", NO_ESTIMATE)
    print_score("Tensile's ranges on the grid", programs.score(ranges, H200.unseen))


def print_extrapolation(programs: Programs, data: Dataset) -> None:
    small = {size: times for size, times in data.known.items() if max(size) <= SMALL_EXTENT}
    large = {size: times for size, times in data.unseen.items() if max(size) > SMALL_EXTENT}
    print_heading(
        f"{data.folder.name}: {len(small)} sizes up to {SMALL_EXTENT}, "
        f"scored on {len(large)} larger ones"
    )
    build = programs.build(data, small, f"--max-solutions={data.budget}", NO_ESTIMATE)
    print_score(f"fit, {data.budget} solutions", programs.score(build, large))
    for label, score in baselines(data, small, large):
        print_score(label, score)


def print_speed(programs: Programs, build: Build, compiler: str) -> None:
    scratch = programs.scratch
    header, code, program = scratch / "selector.h", scratch / "selector.o", scratch / "speed"
    header.write_text(output_of(programs.folder / "gemm-translate", "--emit-c", build.rules))
    rows = (
        f"{{{m}, {n}, {k}, {H200.solutions.index(fastest(times))}}},\n"
        for (m, n, k), times in H200.known.items()
    )
    (scratch / "rows.inc").write_text("".join(rows))
    compile_c = (compiler, "-std=c99", "-O2")
    output_of(*compile_c, "-I", scratch, Path(__file__).with_name("speed.c"), "-lm", "-o", program)
    output_of(*compile_c, "-DGEMM_SELECT_API=", "-c", "-x", "c", header, "-o", code)
    rules, scan = map(float, output_of(program).split())
    print(f"\nEmitted C for {H200.folder.name}, by {compiler} -O2, on random sizes")
    print(
        f"  {rules:.0f} ns a call; a scan of {len(H200.known)} sizes takes {scan:.0f} ns, "
        f"{scan / rules:.0f} times as long"
    )
    print(f"  object file of {code.stat().st_size / 1024:.0f} KB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="*", type=Path, help="score only these tables")
    parser.add_argument("--bin", type=Path, default=ROOT / "build/bin", help="holds gemm-select")
    parser.add_argument("--cc", default="cc", help="the C compiler")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        programs = Programs(arguments.bin, Path(scratch))
        for data in [Dataset(folder) for folder in arguments.folders] or DATASETS:
            fit = print_dataset(programs, data)
            print_extrapolation(programs, data)
            if data is H200:
                print_settings(programs)
                print_speed(programs, fit, arguments.cc)


if __name__ == "__main__":
    main()
