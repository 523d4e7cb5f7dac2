"""Prints each MLIR example of a page, inside the ops that it needs around it."""

import re
import sys

LIBRARY = "gemm.library @example version 2 problem <f32, f32, f32, NN>"
PARTS = "labels defaults solution measurements sparse_measurements workload selector".split()

page = open(sys.argv[1], encoding="utf-8").read()
for example in re.findall(r"```mlir\n(.*?)```", page, re.DOTALL):
    op = re.search(r"gemm\.(\w+)", example)[1]
    if "transform." in example:
        handles = "%root: !transform.any_op, %matmul: !transform.any_op"
        handles += "".join(
            f", %{name}: !transform.param<i64>" for name in ("size", "least", "depth")
        )
        if example.startswith("%matmul"):
            handles = handles.partition(",")[0]
        example = f"func.func @example({handles}) {{\n{example}return }}"
    elif op != "library":
        names = [] if op == "solution" else sorted(set(re.findall(r"@\w+", example)))
        solutions = "".join(f"gemm.solution {name}\n" for name in names)
        body = example if op in PARTS else f"gemm.selector {{\n{example}}}\n"
        example = f"{LIBRARY} {{\n{solutions}{body}}}"
    print(example, "// -----", sep="\n")
