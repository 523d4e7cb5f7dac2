#!/usr/bin/env python3
"""Tunes IREE on MiniLM's sizes through its runner, and races the spec against IREE's defaults."""

import shlex
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import geometric_mean

sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "tools/runners/iree"))
import runner  # noqa: E402

#: The products of all-MiniLM-L6-v2, for one sentence of so many tokens.
SIZES = [
    size
    for t in (32, 128)
    for size in (
        (384, t, 384, 1),
        (1536, t, 384, 1),
        (384, t, 1536, 1),
        (t, t, 32, 12),
        (32, t, t, 12),
    )
]


def write_spec(folder):
    sizes, results, rules, spec = (folder / n for n in ("s.csv", "r.csv", "r.mlir", "spec.mlir"))
    sizes.write_text("m,n,k,batch\n" + "".join("{},{},{},{}\n".format(*s) for s in SIZES))
    command = shlex.join([sys.executable, runner.__file__])
    for step in (
        ("gemm-tune", "--runner", command, "--sizes", sizes, "--jobs=1", "-o", results),
        ("gemm-select", "build", results, "--tolerance=0", "--max-solutions=8", "-o", rules),
        ("gemm-translate", "--emit-iree-spec", rules, "--workload", sizes, "-o", spec),
    ):
        subprocess.run(step, check=True)
    return spec


def main():
    with tempfile.TemporaryDirectory() as scratch:
        spec = f"--iree-codegen-tuning-spec-path={write_spec(Path(scratch))}"
        print("| Size | Tuned, us | Default, us | With data tiling, us |")
        rows = []
        for size in SIZES:
            trials = [
                runner.Trial(size, "NN", *f) for f in ([spec], [], ["--iree-opt-data-tiling"])
            ]
            rounds = [[trial.microseconds(20) for trial in trials] for _ in range(7)]
            rows.append([min(times) for times in zip(*rounds, strict=True)])
            print("| {} | {:.0f} | {:.0f} | {:.0f} |".format("x".join(map(str, size)), *rows[-1]))
    for column, name in ((1, "the defaults"), (2, "data tiling")):
        ratios = [row[column] / row[0] for row in rows]
        print(
            f"against {name}: {geometric_mean(ratios):.2f}, {min(ratios):.2f} to {max(ratios):.2f}"
        )


if __name__ == "__main__":
    main()
