#!/usr/bin/env python3
"""A runner that times f32 products on this CPU, as IREE compiles them under a tuning spec.

It needs iree-base-compiler and iree-base-runtime, and gemm-translate on the PATH.
"""

import json
import subprocess
import sys
import tempfile
import timeit
from pathlib import Path
from typing import Any

import numpy as np
from iree import compiler, runtime

#: Columns and rows of the result in registers, and the step along k.
TILES = {
    f"{m}x{n}x{k}": (m, n, k)
    for m, n in ((8, 8), (16, 4), (16, 6), (16, 8), (32, 2), (32, 4), (64, 4))
    for k in (1, 8)
}
Size = tuple[int, int, int, int]


def shapes_of(size: Size, layout: str) -> list[tuple[int, ...]]:
    """Row-major, in linalg's order."""
    m, n, k, batch = size
    matrices = [(n, k) if layout[1] == "N" else (k, n), (k, m) if layout[0] == "N" else (m, k)]
    return [(batch, *shape) if batch > 1 else shape for shape in (*matrices, (n, m))]


def source_of(size: Size, layout: str) -> str:
    x, w, y = (f"tensor<{'x'.join(map(str, shape))}xf32>" for shape in shapes_of(size, layout))
    op, batch = ("batch_matmul", "b, ") if size[3] > 1 else ("matmul", "")
    indices = (
        "n, k" if layout[1] == "N" else "k, n",
        "k, m" if layout[0] == "N" else "m, k",
        "n, m",
    )
    maps = ", ".join(f"affine_map<({batch}n, m, k) -> ({batch}{each})>" for each in indices)
    return f"""func.func @gemm(%x: {x}, %w: {w}) -> {y} {{
      %zeros = arith.constant dense<0.0> : {y}
      %y = linalg.{op} indexing_maps = [{maps}] ins(%x, %w : {x}, {w}) outs(%zeros : {y}) -> {y}
      return %y : {y}
    }}"""


def load(source: str, *flags: str) -> Any:
    """Compiles for this processor, to run on one thread."""
    host = ("--iree-hal-target-device=local", "--iree-llvmcpu-target-cpu=host")
    backend = "--iree-hal-local-target-device-backends=llvm-cpu"
    code = compiler.compile_str(source, extra_args=[*host, backend, *flags])
    return runtime.load_vm_flatbuffer(code, driver="local-sync")


class Trial:
    """One compiled product, whose result has been checked."""

    def __init__(self, size: Size, layout: str, *flags: str) -> None:
        random = np.random.default_rng(0)
        x, w = (random.integers(-2, 3, s).astype(np.float32) for s in shapes_of(size, layout)[:2])
        self.module = load(source_of(size, layout), *flags)
        self.function = self.module.gemm
        device = runtime.get_device("local-sync")
        self.inputs = [runtime.asdevicearray(device, each) for each in (x, w)]
        w, x = (t if flag == "N" else t.swapaxes(-1, -2) for t, flag in zip((w, x), layout))
        if not np.array_equal(self.function(*self.inputs).to_host(), x @ w):
            raise ValueError("wrong result")

    def microseconds(self, repeats: int) -> float:
        return 1e6 * min(
            timeit.repeat(lambda: self.function(*self.inputs), number=1, repeat=repeats)
        )


def time(request: dict[str, Any], folder: Path) -> float:
    size = (request["m"], request["n"], request["k"], request["batch"])
    layout = request["type"][-2:]
    rules, sizes, spec = (folder / name for name in ("rules.mlir", "sizes.csv", "spec.mlir"))
    rules.write_text(f"""gemm.library @one version 1 problem <f32, f32, f32, {layout}> {{
      gemm.solution @it tile {list(TILES[request["solution"]])}
      gemm.selector {{ gemm.pick @it }}
    }}""")
    sizes.write_text("m,n,k,batch\n{},{},{},{}\n".format(*size))
    emit = ("gemm-translate", "--emit-iree-spec", rules, "--workload", sizes, "-o", spec)
    subprocess.run(emit, check=True)
    trial = Trial(size, layout, f"--iree-codegen-tuning-spec-path={spec}")
    return trial.microseconds(10 * request.get("repeats", 5))


def reply_to(request: dict[str, Any], folder: Path) -> dict[str, Any]:
    if request["request"] == "describe":
        solutions = [
            {"name": name, "tile_m": m, "tile_n": n, "tile_k": k}
            for name, (m, n, k) in TILES.items()
            if request["type"].startswith("f32")
        ]
        return {"protocol": 1, "compute_units": 1, "solutions": solutions}
    if request["request"] != "time":
        return {}
    try:
        return {"time_us": time(request, folder)}
    except (compiler.CompilerToolError, ValueError) as error:
        return {"failure": " ".join(str(error).split())[:200]}


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        for line in sys.stdin:
            print(json.dumps(reply_to(json.loads(line), Path(scratch))), flush=True)
