"""Writes small files that are past each limit."""

import gzip
from pathlib import Path

LIBRARY = "gemm.library @big version 1 problem <f32, f32, f32, NN> {"
LONG = "m,n,k,solution,time_us"


def nested(depth):
    whens = "gemm.when (m < 8) {\n" * depth
    return f"{LIBRARY} gemm.selector {{\n{whens}{'}' * depth}}}}}"


files = {
    "cells.csv": LONG + "".join(f"\n{i},8,8,s{i},1" for i in range(1, 20_000)),
    "columns.csv": f"{LONG}\n8{',' * 2_000_000}",
    "parentheses.csv": f"{LONG},requires\n8,8,8,a,1,{'(' * 100_000}",
    "sum.csv": f"{LONG},requires\n8,8,8,a,1,{'m + ' * 100_000}m < 8",
    "deep.mlir": nested(250),
    "deeper.mlir": nested(100_000),
    "splat.mlir": f"""{LIBRARY} gemm.solution @a
        gemm.measurements [@a] sizes dense<1> : tensor<9000000000x4xi64>
            times dense<1.0> : tensor<9000000000x1xf64> }}""",
}
for name, text in files.items():
    Path(name).write_text(text)
Path("bomb.csv.gz").write_bytes(gzip.compress(b"\n" * 2**24) * 512)
