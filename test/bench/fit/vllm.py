#!/usr/bin/env python3
"""Writes vLLM's configs from the Triton table, and scores them under vLLM's own look-up."""

import argparse
import json
import tempfile
from pathlib import Path

from programs import Programs, output_of
from tables import DATASETS, ROOT, Choices, Dataset, peer_score, score

VLLM_NAMES = {
    "BLOCK_SIZE_M": "BLOCK_M",
    "BLOCK_SIZE_N": "BLOCK_N",
    "BLOCK_SIZE_K": "BLOCK_K",
    "SPLIT_K": "split_k",
    "GROUP_SIZE_M": "GROUP_M",
}


def choices_in(folder: Path, data: Dataset) -> Choices:
    solutions, choices = data.rows("solutions"), {}
    for size in data.unseen:
        columns, tokens, depth = size
        configs = json.loads((folder / f"N={columns},K={depth},device_name=X.json").read_text())
        config = configs[min(configs, key=lambda key: abs(int(key) - tokens))]
        (choices[size],) = (
            row["solution"]
            for row in solutions
            if all(row[VLLM_NAMES.get(name, name)] == str(value) for name, value in config.items())
        )
    return choices


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bin", type=Path, default=ROOT / "build/bin", help="holds gemm-select")
    (data,) = (each for each in DATASETS if each.folder.name == "h100-triton")
    with tempfile.TemporaryDirectory() as scratch:
        programs, folder = Programs(parser.parse_args().bin, Path(scratch)), Path(scratch, "vllm")
        build = programs.build(data, data.known, f"--max-solutions={data.budget}")
        layers = {f"--layer={columns}x{depth}" for columns, _, depth in data.known}
        emit = (programs.folder / "gemm-translate", "--emit-vllm", build.rules, "--device-name=X")
        output_of(*emit, *layers, "-o", folder)
        print(f"{'':30}  geomean      5th    worst  illegal")
        print(f"{'--emit-vllm':30}{score(data.unseen, choices_in(folder, data))}")
        print("{:30}{}".format(*peer_score(data, data.unseen)))
        keys = [len(json.loads(path.read_text())) for path in folder.iterdir()]
        print(f"{len(keys)} files of {min(keys)} to {max(keys)} keys")


if __name__ == "__main__":
    main()
