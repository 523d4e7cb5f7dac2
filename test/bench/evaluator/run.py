#!/usr/bin/env python3
"""Prints the time of gemmLogicSelect beside that of the emitted C, for each kind of rules."""

import argparse
import subprocess
import tempfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[2]
DATA = ROOT / "tools/examples/h200-cublaslt"


def output_of(*command):
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


def make_rules(programs, scratch):
    fitted, ranges, table = (scratch / name for name in ("fit.mlir", "ranges.mlir", "table.yaml"))
    build = (programs / "gemm-select", "build", DATA / "grid.csv", "--compute-units=132")
    build += ("--solutions", DATA / "solutions.csv")
    output_of(*build, DATA / "sampled.csv", "--max-solutions=64", "-o", fitted)
    output_of(*build, "--strategy=tensile-winners", "-o", ranges)
    output_of(
        programs / "gemm-translate", "--export-tensile", ranges, "--max-rows=2000", "-o", table
    )
    return {"fitted, 64 solutions": fitted, "range tree": ranges, "table of 2,000 rows": table}


def measure(rules, build, compiler, scratch):
    emit = (build / "bin/gemm-translate", "--emit-c", "--name=bench", rules)
    (scratch / "selector.h").write_text(output_of(*emit))
    program, libraries = scratch / "speed", build / "lib"
    compile_c = (compiler, "-std=c99", "-O2", "-I", scratch, "-I", ROOT / "include")
    link = ("-L", libraries, f"-Wl,-rpath,{libraries}", "-lGemmC", "-lm")
    output_of(*compile_c, HERE / "speed.c", *link, "-o", program)
    return map(float, output_of(program, rules).split())


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("logic", nargs="*", type=Path, help="more files, of one library each")
    parser.add_argument("--build", type=Path, default=ROOT / "build", help="the build folder")
    parser.add_argument("--cc", default="cc", help="the C compiler")
    arguments = parser.parse_args()
    build = arguments.build.resolve()
    with tempfile.TemporaryDirectory() as scratch:
        cases = make_rules(build / "bin", Path(scratch))
        cases |= {path.name: path for path in arguments.logic}
        print(f"{'ns a call':40}emitted C    C API    ratio")
        for name, rules in cases.items():
            emitted, api = measure(rules, build, arguments.cc, Path(scratch))
            print(f"{name:40.39}{emitted:9.1f}{api:9.1f}{api / emitted:9.2f}", flush=True)


if __name__ == "__main__":
    main()
