"""What release 1 offered in an emitted module, made from the frozen rules."""

import csv
import sys

import several
import single

with open(sys.argv[1], newline="") as decisions:
    for row in csv.DictReader(decisions):
        size = [int(row[dim]) for dim in ("m", "n", "k", "batch")]
        for select in single.select, several.hgemm_select, several.other_select:
            chosen = select(*size)
            assert (chosen.name if chosen else "") == row["solution"], row

name, parameters = chosen = single.select(m=4096, n=4096, k=7)
assert isinstance(chosen, single.Solution)
assert name == "wide" and parameters == chosen.parameters
assert parameters == {
    "language": "assembly",
    "ratio": 0.5,
    "stages": 4,
    "work_group": (16, 16),
    "tile_m": 256,
    "tile_n": 128,
    "tile_k": 64,
    "split_k": 1,
    "cluster_m": 2,
}
assert single.select(0, 1, 1, batch=1) is None
