"""Times gemm-select coverage on a long log and on a large library.

Both are made up, in a temporary folder:

    python3 test/bench/coverage.py build/bin/gemm-select
"""

import argparse
import json
import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

LOG_LINES = 1_000_000
MOST_SECONDS = 10
LIBRARY_BYTES = 500_000_000
MOST_BYTES = 1_000_000_000

ARCHITECTURES = ["gfx906", "gfx908", "gfx90a", "gfx942", "gfx1030", "gfx1100"]
# Tensile's code and rocblas-bench's letter, then the two transposes.
TYPES = [(code, letter, a, b) for code, letter in enumerate("sdczh") for a in "NT" for b in "NT"]

Size = tuple[int, int, int]


def draw_sizes(count: int) -> list[Size]:
    draw = random.Random(0)
    return [
        (draw.randint(1, 8192), draw.randint(1, 8192), draw.randint(1, 8192)) for _ in range(count)
    ]


def logic_body(rows: list[Size]) -> str:
    """The bulk of a file like rocBLAS's larger ones: 400 solutions of 200 keys."""
    solutions = 400
    lines = []
    for index in range(solutions):
        lines.append(f"{'- -' if index == 0 else '  -'} SolutionNameMin: kernel{index}")
        lines += [f"    TuningParameter{key}: {index * key % 64}" for key in range(200)]
    lines.append("- [2, 3, 0, 1]")
    for index, (m, n, k) in enumerate(rows):
        lines.append(f"{'- -' if index == 0 else '  -'} - [{m}, {n}, 1, {k}, {m}, {m}, {m}, {k}]")
        lines.append(f"    - [{index % solutions}, {index}.5]")
    return "\n".join(lines) + "\n- null\n"


def write_library(folder: Path, rows: list[Size], files: int) -> None:
    folder.mkdir()
    body = logic_body(rows)
    for index in range(files):
        code, _, a, b = TYPES[index % len(TYPES)]
        architecture = ARCHITECTURES[index // len(TYPES) % len(ARCHITECTURES)]
        (folder / f"{index}.yaml").write_text(
            f"- {{MinimumRequiredVersion: 4.33.0}}\n- made_up\n- {architecture}\n- []\n"
            f"- {{OperationType: GEMM, DataType: {code}, Batched: true, "
            f"TransposeA: {a == 'T'}, TransposeB: {b == 'T'}}}\n{body}"
        )


def write_log(path: Path, sizes: list[Size], types: int, lines: int) -> None:
    with path.open("w") as log:
        for index in range(lines):
            m, n, k = sizes[index % len(sizes)]
            _, letter, a, b = TYPES[index % types]
            log.write(
                f"./rocblas-bench -f gemm -r {letter} --transposeA {a} --transposeB {b} "
                f"-m {m} -n {n} -k {k} --alpha 1 --lda {m} --ldb {k} --beta 0 --ldc {m}\n"
            )


def measure(
    title: str, tool: str, library: Path, log: Path, calls: int, *options: str
) -> tuple[float, int]:
    """Prints and returns the seconds and the peak bytes of one run."""
    start = time.monotonic()
    command = [tool, "coverage", library, "--log", log, "--json", "--top", "100", *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as run:
        output = run.stdout.read()
        _, status, usage = os.wait4(run.pid, 0)
    seconds, peak = time.monotonic() - start, usage.ru_maxrss * 1024
    if status != 0 or json.loads(output)["calls"] != calls:
        sys.exit(f"{title}: the command failed, or did not count {calls} calls")
    cpu = usage.ru_utime + usage.ru_stime
    print(f"{title:<44}{seconds:6.1f} s{cpu:7.1f} CPU s{peak / 1e6:6.0f} MB", flush=True)
    return seconds, peak


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tool", help="the path of gemm-select")
    tool = parser.parse_args().tool
    sizes = draw_sizes(100_000)
    rows = sizes[:4000]
    with tempfile.TemporaryDirectory() as scratch:
        small, large, log = (Path(scratch, name) for name in ("small", "large", "log"))
        write_library(small, rows, 1)
        write_log(log, sizes, 1, LOG_LINES)
        seconds, _ = measure("a million lines, 100,000 problems", tool, small, log, LOG_LINES)

        write_library(large, rows, LIBRARY_BYTES // len(logic_body(rows)) + 1)
        write_log(log, sizes, len(TYPES), 10_000)
        measure("500 MB library, one architecture", tool, large, log, 10_000, "--arch", "gfx90a")
        _, peak = measure("500 MB library, every file needed", tool, large, log, 10_000)
    met = seconds < MOST_SECONDS and peak < MOST_BYTES
    print(f"targets of {MOST_SECONDS} s and {MOST_BYTES // 10**6} MB: {'met' if met else 'missed'}")
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
