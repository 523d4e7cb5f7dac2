#!/usr/bin/env python3
"""Scores the fit on a fifth of one of PyTorch's AutoHeuristic logs, built on the rest."""

import argparse
import random
import tempfile
from collections import defaultdict
from pathlib import Path

from programs import Programs, output_of
from tables import ROOT


def split(log: Path, seen: Path, unseen: Path) -> None:
    """Holds out whole sizes, with all their types."""
    metadata, header, *rows = log.read_text().splitlines(keepends=True)
    by_size = defaultdict(list)
    for row in rows:
        by_size[tuple(row.split(",")[:3])].append(row)
    held_out = set(random.Random(0).sample(sorted(by_size), len(by_size) // 5))
    for path, is_held_out in ((seen, False), (unseen, True)):
        kept = (rows for size, rows in by_size.items() if (size in held_out) == is_held_out)
        path.write_text(metadata + header + "".join(map("".join, kept)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("log", type=Path)
    parser.add_argument("--default", default="extern_fallback_mixed_mm")
    parser.add_argument("--bin", type=Path, default=ROOT / "build/bin", help="holds gemm-select")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        seen, unseen = scratch / "seen.txt", scratch / "unseen.txt"
        split(arguments.log, seen, unseen)
        programs = Programs(arguments.bin, scratch)
        flags = ("--compute-units=132", "--no-estimate", f"--default={arguments.default}")
        build = programs.build_file(seen, *flags)
        print(build.messages)
        print(output_of(arguments.bin / "gemm-select", "eval", build.rules, unseen))


if __name__ == "__main__":
    main()
