"""Compares `gemm-select info --json`, on standard input, with expected.tsv."""

import csv
import json
import re
import sys
from pathlib import Path


def main() -> None:
    libraries = {library["name"]: library for library in json.load(sys.stdin)}
    with open(sys.argv[1], newline="") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    for row in rows:
        name = re.sub(r"\W", "_", Path(row.pop("file")).stem)
        found = {key: str(libraries[name][key]) for key in row}
        if found != row:
            sys.exit(f"{name}: expected {row}, got {found}")
    print(f"{len(rows)} of {len(libraries)} match")


main()
