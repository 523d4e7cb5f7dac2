"""Reads folders of measured tables, and scores choices from those files alone."""

import csv
import gzip
import math
import statistics
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]

Size = tuple[int, ...]
Times = dict[str, float]
Table = dict[Size, Times]
Choices = dict[Size, str]


def size_of(row: dict[str, str]) -> Size:
    return tuple(int(row[dim]) for dim in "mnk")


def fastest(times: Times) -> str:
    return min(times, key=times.__getitem__)


@dataclass
class Dataset:
    """A folder with solutions.csv, validate.csv, and grid.csv or sampled.csv."""

    folder: Path

    def path(self, name: str) -> Path | None:
        return next(self.folder.glob(f"{name}.csv*"), None)

    def rows(self, name: str) -> list[dict[str, str]]:
        if not (path := self.path(name)):
            return []
        with (gzip.open if path.suffix == ".gz" else open)(path, "rt", newline="") as file:
            return list(csv.DictReader(file))

    def table(self, name: str) -> Table:
        """A refused size has no entry."""
        return {
            size_of(row): {s: float(row[s]) for s in self.solutions if row[s] != "fail"}
            for row in self.rows(name)
        }

    @cached_property
    def solutions(self) -> list[str]:
        return [row["solution"] for row in self.rows("solutions")]

    @cached_property
    def known(self) -> Table:
        return self.table("grid") | self.table("sampled")

    @cached_property
    def unseen(self) -> Table:
        return self.table("validate")

    @property
    def budget(self) -> int:
        return 64 if len(self.solutions) > 128 else 32

    def write(self, table: Table, path: Path, missing: str = "fail") -> None:
        with path.open("w", newline="") as file:
            writer = csv.writer(file)
            writer.writerow([*"mnk", *self.solutions])
            for size, times in table.items():
                writer.writerow([*size, *(times.get(s, missing) for s in self.solutions)])


H200 = Dataset(ROOT / "tools/examples/h200-cublaslt")
DATASETS = [H200] + [
    Dataset(path.parent) for path in sorted(ROOT.glob("test/Inputs/measured/*/validate.csv*"))
]


@dataclass
class Score:
    #: Best time over chosen time, ascending, at each size with a legal choice.
    efficiencies: list[float]
    illegal: int

    @property
    def geomean(self) -> float:
        return statistics.geometric_mean(self.efficiencies)

    def __str__(self) -> str:
        fifth = statistics.quantiles(self.efficiencies, n=20, method="inclusive")[0]
        return f"{self.geomean:9.3f}{fifth:9.3f}{self.efficiencies[0]:9.3f}{self.illegal:9}"


def score_times(truth: Table, chosen: dict[Size, float]) -> Score:
    ratios = [min(times.values()) / chosen[size] for size, times in truth.items() if size in chosen]
    return Score(sorted(ratios), len(truth) - len(ratios))


def score(truth: Table, choices: Choices) -> Score:
    return score_times(
        truth, {size: truth[size][name] for size, name in choices.items() if name in truth[size]}
    )


def peer_score(data: Dataset, truth: Table) -> tuple[str, Score]:
    if vendor := data.rows("vendor"):
        times = {size_of(row): float(row["time_us"]) for row in vendor}
        return "the vendor's heuristic", score_times(truth, times)
    grid = data.table("grid")

    def nearest_count(size: Size) -> str:
        layer = (other for other in grid if other[::2] == size[::2])
        return fastest(grid[min(layer, key=lambda other: abs(other[1] - size[1]))])

    return "vLLM's nearest token count", score(truth, {s: nearest_count(s) for s in truth})


def baselines(data: Dataset, known: Table, truth: Table) -> list[tuple[str, Score]]:
    def nearest(size: Size) -> str:
        return fastest(known[min(known, key=lambda other: math.dist(size, other))])

    def log_time(solution: str) -> float:
        return sum(math.log(times.get(solution, math.inf)) for times in known.values())

    single = min(data.solutions, key=log_time)
    return [
        peer_score(data, truth),
        ("nearest measured size", score(truth, {size: nearest(size) for size in truth})),
        ("best single solution", score(truth, dict.fromkeys(truth, single))),
    ]
