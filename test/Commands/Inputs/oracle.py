"""Compares gemm-select with the expected.json of each benchmark folder given."""

import csv
import itertools
import json
import math
import subprocess
import sys

STRATEGIES = ["tensile-importance", "tensile-winners"]


def select(*arguments, stdin=None):
    command = ["gemm-select", *arguments]
    return subprocess.check_output(command, input=stdin, text=True)


def walk(tree, size, index_order):
    for index in index_order:
        tree = next(sub for top, sub in tree if top == -1 or size[index] <= top)
    return tree


def compare(folder, expected, run):
    strategy = STRATEGIES[run["SolutionSelectionAlg"]]
    select("build", folder, "--strategy", strategy, "-o", "rules.mlir")
    [info] = json.loads(select("info", "rules.mlir", "--json"))
    kept = [expected["solutions"][number] for number in run["kept"]]
    assert info["solution_names"] == kept, (info["solution_names"], kept)

    # Tensile's sizes are m, n, batch, k. Probe on and just past each grid line.
    axes = [{1, *axis, *(at + 1 for at in axis)} for axis in expected["grid"]]
    choices = {
        size: walk(run["range_logic"], size, expected["index_order"])
        for size in itertools.product(*axes)
    }
    choices.update((tuple(key[:4]), row[0]) for key, row in run["exact_logic"])
    sizes = "m,n,batch,k\n" + "".join("%d,%d,%d,%d\n" % size for size in choices)
    answers = select("query", "rules.mlir", "--sizes", "-", stdin=sizes)
    rows = csv.DictReader(answers.splitlines())
    for (size, number), row in zip(choices.items(), rows, strict=True):
        assert row["solution"] == kept[number], (size, row, kept[number])

    score = json.loads(select("eval", "rules.mlir", folder, "--json"))
    # Tensile leaves exact sizes out of its score.
    exact_us = sum(2e-3 * math.prod(key[:4]) / row[1] for key, row in run["exact_logic"])
    ours, theirs = score["total_time_us"] - exact_us, run["score_measured_us"]
    assert math.isclose(ours, theirs, rel_tol=1e-7), (ours, theirs)
    print(folder, strategy, "agrees on", len(choices), "sizes")


for folder in sys.argv[1:]:
    expected = json.load(open(folder + "expected.json"))
    for run in expected["runs"]:
        if not run["ExpandRanges"]:
            compare(folder, expected, run)
