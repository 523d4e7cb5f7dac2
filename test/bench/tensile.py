#!/usr/bin/python3
"""Measures reading Tensile logic against PyYAML, and the worth of exported rows.

Usage: tensile.py [LOGIC.yaml]
"""

import json
import os
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
SELECT = ROOT / "build/bin/gemm-select"
TRANSLATE = ROOT / "build/bin/gemm-translate"
DATA = ROOT / "tools/examples/h200-cublaslt"
PYYAML = "import sys, yaml; yaml.load(open(sys.argv[1], 'rb'), yaml.CSafeLoader)"


def run(*command: str | Path) -> bytes:
    return subprocess.check_output(command, stderr=subprocess.DEVNULL)


def measure(*command: str | Path) -> tuple[float, float]:
    """Seconds and peak megabytes."""
    start = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    assert status == 0
    return time.perf_counter() - start, usage.ru_maxrss / 1024


def print_reading(logic: Path) -> None:
    readers = {
        "gemm-select info": (SELECT, "info", logic),
        "PyYAML with libyaml": (sys.executable, "-c", PYYAML, logic),
    }
    print(f"| Reading {logic.stat().st_size / 1e6:.1f} MB | Seconds | Peak MB |")
    times = []
    for name, command in readers.items():
        seconds, megabytes = min(measure(*command) for _ in range(5))
        print(f"| {name} | {seconds:.3f} | {megabytes:.0f} |")
        times.append(seconds)
    print(f"| ratio | {times[1] / times[0]:.1f} | |\n")


def print_score(label: str, logic: Path) -> None:
    [info] = json.loads(run(SELECT, "info", logic, "--json"))
    score = json.loads(run(SELECT, "eval", logic, DATA / "validate.csv", "--json"))
    print(
        f"| {label} | {info['exact_entries']:,} "
        f"| {score['geomean']:.3f} | {score['p5']:.3f} | {score['worst']:.3f} |"
    )


def print_rows(folder: Path, *results: str) -> None:
    rules, logic = folder / "rules.mlir", folder / "logic.yaml"
    run(
        *(SELECT, "build", *(DATA / name for name in results), "-o", rules),
        *("--solutions", DATA / "solutions.csv"),
        *("--compute-units=132", "--max-solutions=64"),
    )
    print(f"| From {' and '.join(results)} | Rows | Geomean | 5th percentile | Worst |")
    print_score("the rules", rules)
    [info] = json.loads(run(SELECT, "info", rules, "--json"))
    for blas in ("rocblas", "hipblaslt"):
        for budget in (info["measured_sizes"], 5000, 20000):
            export = (TRANSLATE, "--export-tensile", rules, f"--blas={blas}", "-o", logic)
            summary = subprocess.run(
                (*export, f"--max-rows={budget}"), capture_output=True, text=True, check=True
            ).stderr
            [agreement] = re.findall(r"follows the rules at (\S+)", summary)
            print_score(f"{blas}, following the rules at {agreement}", logic)
    print()


def main() -> None:
    for logic in sys.argv[1:]:
        print_reading(Path(logic))
    with tempfile.TemporaryDirectory() as folder:
        print_rows(Path(folder), "grid.csv")
        print_rows(Path(folder), "grid.csv", "sampled.csv")


main()
