#!/usr/bin/env python3
"""Prints the time and size of the lowered selector beside those of the emitted C."""

import argparse
import tempfile
from pathlib import Path

from run import HERE, ROOT, make_rules, output_of

#: Only what a call of the selector needs is kept of the header.
WRAPPER = """#include "selector.h"
int emitted(int64_t m, int64_t n, int64_t k, int64_t batch) { return c_select(m, n, k, batch); }
"""


def measure(rules, programs, compiler, scratch):
    translate = programs / "gemm-translate"
    output_of(translate, "--emit-c", "--name=c", rules, "-o", scratch / "selector.h")
    output_of(translate, "--emit-llvm", "--name=lowered", rules, "-o", scratch / "lowered.ll")
    (scratch / "emitted.c").write_text(WRAPPER)
    objects = [scratch / "emitted.o", scratch / "lowered.o"]
    for source, target in zip(("emitted.c", "lowered.ll"), objects, strict=True):
        output_of(compiler, "-O2", "-c", scratch / source, "-o", target)
    sizes = [int(line.split()[3]) for line in output_of("size", *objects).splitlines()[1:]]
    output_of(compiler, "-O2", HERE / "lowered.c", *objects, "-lm", "-o", scratch / "speed")
    return [*map(float, output_of(scratch / "speed").split())], sizes


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("logic", nargs="*", type=Path, help="files of one library, not the usual")
    parser.add_argument("--bin", type=Path, default=ROOT / "build/bin", help="holds the programs")
    parser.add_argument("--cc", default="clang-22", help="compiles both C and LLVM IR")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        cases = {path.name: path for path in arguments.logic}
        print("| Rules | C, ns | Lowered, ns | Ratio | C, KB | Lowered, KB | Ratio |")
        for name, rules in (cases or make_rules(arguments.bin, Path(scratch))).items():
            times, sizes = measure(rules, arguments.bin, arguments.cc, Path(scratch))
            cells = (
                f"{ours / unit:.0f} | {lowered / unit:.0f} | {lowered / ours:.2f}"
                for (ours, lowered), unit in ((times, 1), (sizes, 1024))
            )
            print(f"| {name} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
