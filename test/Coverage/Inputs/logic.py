"""Writes a small Tensile logic file: logic.py PATH ARCHITECTURE TYPE ROW...

TYPE holds the keys that differ from NN single precision. A ROW is
m,n,batch,k,solution,speed; solution 1 needs m to be a multiple of 64.
"""

import sys
from pathlib import Path

import yaml


def logic(architecture: str, problem: str, rows: list[str]) -> list[object]:
    plain = {"OperationType": "GEMM", "DataType": 0, "Batched": True, "TransposeB": False}
    numbers = [[int(word) for word in row.split(",")] for row in rows]
    return [
        {"MinimumRequiredVersion": "4.33.0"},
        "schedule",
        yaml.safe_load(architecture),
        [],
        plain | yaml.safe_load("{" + problem + "}"),
        [
            {"SolutionNameMin": "any"},
            {"SolutionNameMin": "aligned", "AssertFree0ElementMultiple": 64},
        ],
        [2, 3, 0, 1],
        [[row[:4], row[4:]] for row in numbers],
        None,
    ]


if __name__ == "__main__":
    path = Path(sys.argv[1])
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(yaml.safe_dump(logic(sys.argv[2], sys.argv[3], sys.argv[4:])))
