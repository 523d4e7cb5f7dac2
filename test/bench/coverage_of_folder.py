#!/usr/bin/python3
"""Compares the CPU time of two builds' coverage of a real folder of logic.

Usage: coverage_of_folder.py OLD_GEMM_SELECT NEW_GEMM_SELECT LOGIC --arch NAME --log FILE
"""

import resource
import subprocess
import sys


def cpu_seconds(tool: str, arguments: list[str]) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run([tool, "coverage", *arguments], capture_output=True, check=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def main() -> None:
    old, new, *arguments = sys.argv[1:]
    rounds = [(cpu_seconds(old, arguments), cpu_seconds(new, arguments)) for _ in range(3)]
    before, after = map(min, zip(*rounds, strict=True))
    print(f"{before:.1f} CPU seconds, then {after:.1f}: {before / after:.1f} times less")


main()
