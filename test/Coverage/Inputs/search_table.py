"""Checks coverage against a logic file's keys: search_table.py LOGIC TYPE JSON"""

import json
import sys
from pathlib import Path

import yaml

logic = yaml.load(Path(sys.argv[1]).read_text(), yaml.CSafeLoader)
keys = {tuple(key[:4]) for key, _ in logic[7]}
for problem in json.loads(Path(sys.argv[3]).read_text())["by_problem"]:
    key = tuple(problem[name] for name in ("m", "n", "batch", "k"))
    has_row = problem["problem_type"] == sys.argv[2] and key in keys
    if has_row != (problem["served"] == "exact"):
        sys.exit(f"the table disagrees on {problem}")
