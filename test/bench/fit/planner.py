#!/usr/bin/env python3
"""Replays measured tables through the planner, and scores the rules built from its trials."""

import argparse
import random
import resource
import statistics
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path

from plot import efficiency_by_trials
from programs import COMPUTE_UNITS, Programs, output_of
from tables import DATASETS, H200, ROOT, Dataset, Score, Table, peer_score

SEEDS = (1, 2, 3)
CURVE = (250, 500, 1000, 2000, 8000)
BY_NAME = {data.folder.name: data for data in DATASETS}


@dataclass
class Replay:
    programs: Programs
    data: Dataset
    #: Of the latest run of gemm-tune, the runner's start included.
    cpu_seconds: float = 0

    def as_ir(self, name: str, table: Table) -> Path:
        results, ir = (self.programs.scratch / f"{name}.{end}" for end in ("csv", "mlir"))
        self.data.write(table, results)
        translate = self.programs.folder / "gemm-translate"
        output_of(translate, "--import-results", results, *self.description, "-o", ir)
        return ir

    @property
    def description(self) -> tuple[str, ...]:
        return (f"--solutions={self.data.path('solutions')}", f"--compute-units={COMPUTE_UNITS}")

    def planned(self, trials: int, seed: int, prior: Path | None = None) -> Score:
        scratch, folder = self.programs.scratch, self.programs.folder
        table, results = scratch / "table.csv", scratch / "planned.csv"
        self.data.write(self.data.known, table)
        results.unlink(missing_ok=True)
        priors = (f"--prior={prior}",) if prior else ()
        runner = " ".join((f"{folder}/gemm-select replay {table}", *self.description))
        flags = (f"--sizes={table}", f"--trials={trials}", f"--seed={seed}", "--jobs=1", *priors)
        before = resource.getrusage(resource.RUSAGE_CHILDREN).ru_utime
        tune = (folder / "gemm-tune", "--runner", runner, *flags, "-o", results)
        subprocess.run(tune, check=True, capture_output=True)
        self.cpu_seconds = resource.getrusage(resource.RUSAGE_CHILDREN).ru_utime - before
        build = self.programs.build_file(results, *self.fit_flags, *priors)
        return self.programs.score(build, self.data.unseen)

    def at_random(self, trials: int, seed: int) -> Score:
        """Times three random solutions at each of some random sizes, as far as there are sizes."""
        dice = random.Random(seed)
        sizes = dice.sample(list(self.data.known), min(trials // 3, len(self.data.known)))
        table = {
            size: dict(dice.sample(list(self.data.known[size].items()), trials // len(sizes)))
            for size in sizes
        }
        build = self.programs.build(self.data, table, *self.fit_flags, missing="")
        return self.programs.score(build, self.data.unseen)

    @property
    def fit_flags(self) -> tuple[str, ...]:
        return (f"--max-solutions={self.data.budget}", "--no-estimate")


def shuffled(data: Dataset) -> Table:
    """Gives each solution another's times."""
    others = random.Random(0).sample(data.solutions, len(data.solutions))
    renamed = dict(zip(data.solutions, others, strict=True))
    return {size: {renamed[s]: t for s, t in times.items()} for size, times in data.known.items()}


def mean_of(scores: list[Score]) -> float:
    return statistics.mean(score.geomean for score in scores)


def print_targets(programs: Programs) -> dict[int, float]:
    """Gives the H200's means, by trials."""
    means = {}
    h200 = Replay(programs, H200)
    priors = {
        "none": None,
        "the H200's": h200.as_ir("prior", H200.known),
        "shuffled": h200.as_ir("shuffled", shuffled(H200)),
    }
    print("| Table | Trials | Prior | Mean | Seeds | Illegal | Peer | Tuner's CPU s |")
    for name, trials, prior in (
        ("h200-cublaslt", 2000, "none"),
        ("h200-cublaslt", 8000, "none"),
        ("h100-cublaslt-f32", 2000, "none"),
        ("h100-triton", 1000, "none"),
        ("h100-cublaslt-f16", 500, "the H200's"),
        ("h100-cublaslt-f16", 2000, "none"),
        ("h100-cublaslt-f16", 2000, "shuffled"),
    ):
        replay = Replay(programs, BY_NAME[name])
        scores = [replay.planned(trials, seed, priors[prior]) for seed in SEEDS]
        if replay.data is H200:
            means[trials] = mean_of(scores)
        each = " ".join(f"{score.geomean:.3f}" for score in scores)
        peer = peer_score(replay.data, replay.data.unseen)[1].geomean
        print(
            f"| {name} | {trials} | {prior} | {mean_of(scores):.4f} | {each} "
            f"| {sum(score.illegal for score in scores)} | {peer:.3f} | {replay.cpu_seconds:.0f} |",
            flush=True,
        )
    return means


def print_curve(programs: Programs, planned: dict[int, float], plot: Path | None) -> None:
    replay = Replay(programs, H200)
    at_random = {}
    print("\n| Trials | Planned | At random |")
    for trials in CURVE:
        if trials not in planned:
            planned[trials] = mean_of([replay.planned(trials, seed) for seed in SEEDS])
        at_random[trials] = mean_of([replay.at_random(trials, seed) for seed in SEEDS])
        print(f"| {trials} | {planned[trials]:.3f} | {at_random[trials]:.3f} |", flush=True)
    if plot:
        peer = dict.fromkeys(CURVE, peer_score(H200, H200.unseen)[1].geomean)
        curves = {"planned": planned, "at random": at_random, "cuBLASLt's heuristic": peer}
        plot.write_text(efficiency_by_trials(curves))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--plot", type=Path, help="draw efficiency by trials into this SVG")
    parser.add_argument("--bin", type=Path, default=ROOT / "build/bin", help="holds gemm-select")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        programs = Programs(arguments.bin, Path(scratch))
        print_curve(programs, print_targets(programs), arguments.plot)


if __name__ == "__main__":
    main()
