#!/usr/bin/env python3
"""Prints the manual's figures of the fit, beside their baselines.

Rules are built by the real commands, and scored here from the CSV files alone.
"""

import argparse
import csv
import math
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).resolve().parent
DATA = HERE.parents[2] / "tools/examples/h200-cublaslt"
COMPUTE_UNITS = 132
SMALL_EXTENT = 2048

Size = tuple[int, ...]
Times = dict[str, float]
Table = dict[Size, Times]


def size_of(row: dict[str, str]) -> Size:
    return tuple(int(row[dim]) for dim in "mnk")


def read_rows(path: Path) -> list[dict[str, str]]:
    with path.open(newline="") as file:
        return list(csv.DictReader(file))


SOLUTIONS = [row["solution"] for row in read_rows(DATA / "solutions.csv")]


def read_table(name: str) -> Table:
    """A refused size has no entry."""
    return {
        size_of(row): {s: float(row[s]) for s in SOLUTIONS if row[s] != "fail"}
        for row in read_rows(DATA / name)
    }


def write_table(table: Table, path: Path) -> None:
    with path.open("w", newline="") as file:
        writer = csv.writer(file)
        writer.writerow([*"mnk", *SOLUTIONS])
        for size, times in table.items():
            writer.writerow([*size, *(times.get(s, "fail") for s in SOLUTIONS)])


def output_of(*command: str | Path) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def fastest(times: Times) -> str:
    return min(times, key=times.__getitem__)


@dataclass
class Build:
    rules: Path
    seconds: float
    megabytes: float


@dataclass
class Tools:
    programs: Path
    scratch: Path

    def build(self, name: str, table: Table, *flags: str, described: bool = True) -> Build:
        """Unless `described`, the build knows neither tiles nor compute units."""
        results, rules = self.scratch / f"{name}.csv", self.scratch / f"{name}.mlir"
        write_table(table, results)
        command = [self.programs / "gemm-select", "build", results, "-o", rules]
        command += ["--name=bench", "--no-progress", *flags]
        if described:
            command += ["--solutions", DATA / "solutions.csv", f"--compute-units={COMPUTE_UNITS}"]
        else:
            command += ["--solutions", self.write_requirements()]
        start = time.monotonic()
        with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as child:
            messages = child.stderr.read()
            _, status, usage = os.wait4(child.pid, 0)
        if status != 0:
            sys.exit(messages)
        return Build(rules, time.monotonic() - start, usage.ru_maxrss / 1024)

    def write_requirements(self) -> Path:
        path = self.scratch / "requirements.csv"
        rows = (
            f"{row['solution']},{row['requires']}\n" for row in read_rows(DATA / "solutions.csv")
        )
        path.write_text("solution,requires\n" + "".join(rows))
        return path

    def choices(self, build: Build, table: Table) -> dict[Size, str]:
        sizes = self.scratch / "sizes.csv"
        sizes.write_text("m,n,k\n" + "".join(f"{m},{n},{k}\n" for m, n, k in table))
        answers = output_of(self.programs / "gemm-select", "query", build.rules, "--sizes", sizes)
        return {size_of(row): row["solution"] for row in csv.DictReader(answers.splitlines())}


def print_heading(title: str) -> None:
    print(f"\n{title}\n{'':34}geomean  5th pct    worst  illegal")


def print_times(label: str, truth: Table, time_at: Callable[[Size], float | None]) -> None:
    """`time_at` gives None for an illegal choice."""
    scores = sorted(
        min(times.values()) / chosen for size, times in truth.items() if (chosen := time_at(size))
    )
    fifth = statistics.quantiles(scores, n=20, method="inclusive")[0]
    figures = (statistics.geometric_mean(scores), fifth, scores[0])
    columns = "".join(f"{figure:9.3f}" for figure in figures)
    print(f"  {label:30}{columns}{len(truth) - len(scores):9}", flush=True)


def print_choices(label: str, truth: Table, choices: dict[Size, str]) -> None:
    print_times(label, truth, lambda size: truth[size].get(choices[size]))


def print_baselines(known: Table, truth: Table) -> None:
    vendor = {size_of(row): float(row["time_us"]) for row in read_rows(DATA / "vendor.csv")}
    print_times("cuBLASLt's heuristic", truth, vendor.__getitem__)

    def nearest(size: Size) -> str:
        return fastest(known[min(known, key=lambda other: math.dist(size, other))])

    def log_time(solution: str) -> float:
        return sum(math.log(times.get(solution, math.inf)) for times in known.values())

    print_choices("nearest measured size", truth, {size: nearest(size) for size in truth})
    print_choices("best single solution", truth, dict.fromkeys(truth, min(SOLUTIONS, key=log_time)))


def print_speed(tools: Tools, build: Build, known: Table, compiler: str) -> None:
    header, code = tools.scratch / "selector.h", tools.scratch / "selector.o"
    header.write_text(output_of(tools.programs / "gemm-translate", "--emit-c", build.rules))
    rows = (
        f"{{{m}, {n}, {k}, {SOLUTIONS.index(fastest(t))}}},\n" for (m, n, k), t in known.items()
    )
    (tools.scratch / "rows.inc").write_text("".join(rows))
    program, compile_c = tools.scratch / "speed", (compiler, "-std=c99", "-O2")
    output_of(*compile_c, "-I", tools.scratch, HERE / "speed.c", "-lm", "-o", program)
    output_of(*compile_c, "-DGEMM_SELECT_API=", "-c", "-x", "c", header, "-o", code)
    rules, scan = map(float, output_of(program).split())
    print(f"\nEmitted C for 64 solutions, by {compiler} -O2, on random sizes")
    print(
        f"  {rules:.0f} ns a call; a scan of {len(known)} sizes takes {scan:.0f} ns, "
        f"{scan / rules:.0f} times as long"
    )
    print(f"  object file of {code.stat().st_size / 1024:.0f} KB")


def run(tools: Tools, compiler: str) -> None:
    grid, sampled, unseen = map(read_table, ("grid.csv", "sampled.csv", "validate.csv"))
    known = grid | sampled

    print_heading("Built from grid.csv and sampled.csv, scored on validate.csv")
    builds = {}
    for count in (64, 32, 16):
        builds[count] = tools.build(f"fit{count}", known, f"--max-solutions={count}")
        print_choices(f"fit, {count} solutions", unseen, tools.choices(builds[count], unseen))
    blind = tools.build("blind", known, "--max-solutions=64", described=False)
    print_choices("fit, 64, tiles not given", unseen, tools.choices(blind, unseen))
    ranges = tools.build("ranges", grid, "--strategy=tensile-winners")
    print_choices("Tensile's ranges on the grid", unseen, tools.choices(ranges, unseen))
    print_baselines(known, unseen)

    small = {size: times for size, times in known.items() if max(size) <= SMALL_EXTENT}
    large = {size: times for size, times in unseen.items() if max(size) > SMALL_EXTENT}
    print_heading(
        f"Built from sizes up to {SMALL_EXTENT}, "
        f"scored on the {len(large)} larger ones of validate.csv"
    )
    beyond = tools.build("small", small, "--max-solutions=64")
    print_choices("fit, 64 solutions", large, tools.choices(beyond, large))
    print_baselines(small, large)

    print_speed(tools, builds[64], known, compiler)

    print("\nBuilding for 64 solutions")
    quarter = dict(list(known.items())[::4])
    for table, build in (
        (quarter, tools.build("quarter", quarter, "--max-solutions=64")),
        (known, builds[64]),
    ):
        print(f"  {len(table):4} sizes: {build.seconds:.1f} s, {build.megabytes:.0f} MB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--bin",
        type=Path,
        default=HERE.parents[2] / "build" / "bin",
        help="the folder that holds gemm-select",
    )
    parser.add_argument("--cc", default="cc", help="the C compiler")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        run(Tools(arguments.bin, Path(scratch)), arguments.cc)


if __name__ == "__main__":
    main()
