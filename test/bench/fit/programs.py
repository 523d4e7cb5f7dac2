"""Builds and queries rules with the real commands."""

import csv
import os
import re
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from tables import Choices, Dataset, Score, Table, score, size_of

COMPUTE_UNITS = 132


def output_of(*command: str | Path) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


@dataclass
class Build:
    rules: Path
    messages: str
    cpu_seconds: float
    megabytes: float

    def said(self, pattern: str) -> str:
        found = re.search(pattern, self.messages)
        return found[1] if found else "-"


@dataclass
class Programs:
    folder: Path
    scratch: Path
    builds: int = 0

    def build_file(self, results: Path, *flags: str | Path) -> Build:
        self.builds += 1
        rules = self.scratch / f"{self.builds}.mlir"
        command = [self.folder / "gemm-select", "build", results, "-o", rules, *flags]
        with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as child:
            messages = child.stderr.read()
            _, status, usage = os.wait4(child.pid, 0)
        if status != 0:
            sys.exit(messages)
        return Build(rules, messages, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)

    def build(self, data: Dataset, table: Table, *flags: str, missing: str = "fail") -> Build:
        results = self.scratch / "results.csv"
        data.write(table, results, missing)
        described = ("--solutions", data.path("solutions"), f"--compute-units={COMPUTE_UNITS}")
        return self.build_file(results, "--name=bench", *described, *flags)

    def build_blind(self, data: Dataset, *flags: str) -> Build:
        """Gives the build neither tiles nor compute units."""
        results, solutions = self.scratch / "results.csv", self.scratch / "requirements.csv"
        data.write(data.known, results)
        rows = (f"{row['solution']},{row['requires']}\n" for row in data.rows("solutions"))
        solutions.write_text("solution,requires\n" + "".join(rows))
        return self.build_file(results, "--solutions", solutions, *flags)

    def choices(self, build: Build, table: Table) -> Choices:
        sizes = self.scratch / "sizes.csv"
        sizes.write_text("m,n,k\n" + "".join(f"{m},{n},{k}\n" for m, n, k in table))
        answers = output_of(self.folder / "gemm-select", "query", build.rules, "--sizes", sizes)
        return {size_of(row): row["solution"] for row in csv.DictReader(answers.splitlines())}

    def score(self, build: Build, truth: Table) -> Score:
        return score(truth, self.choices(build, truth))
