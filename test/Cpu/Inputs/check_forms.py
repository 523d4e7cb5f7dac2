"""Compiles contractions under each solution of a rules template, and checks every element."""

import ctypes
import itertools
import math
import random
import subprocess
from pathlib import Path

EXTENTS = dict(b=2, h=3, i=13, j=27, k=11, l=2, p=3, q=3, r=2, s=2)
#: As in einsum. A capital is a dynamic dimension.
FORMS = [
    *("IK,KJ->IJ", "IK,JK->IJ", "KI,KJ->IJ", "ik,kj->ji", "BIK,BKJ->BIJ", "bIk,jk->bIj"),
    *("ik,Bkj->Bij", "bIk,hjk->bhIj", "lIk,lkj->Ij", "Jk,k->J", "bjk,bk->bj", "ibk,kbj->ibj"),
    "NHWC",
]
SOLUTIONS = [
    "tile [16, 6, 1] {mask = 8, kc = 8, nc = 12, pack = 0}",
    "tile [8, 3, 1] {mask = 1, kc = 4, nc = 64, pack = 4}",
]
DOTS = "tile [2, 3, 4] {mask = 1, kc = 10, nc = 64, pack = 10}"


def shape_of(letters):
    return [EXTENTS[letter] for letter in letters.lower()]


def type_of(letters):
    return "tensor<{}f32>".format("".join(f"{EXTENTS.get(letter, '?')}x" for letter in letters))


def function_for(number, form):
    """Also gives the operands' shapes, and their offsets at each point of the loops."""
    if form == "NHWC":
        shapes = [[2, 4, 4, 11], [2, 2, 11, 27], [2, 3, 3, 27]]
        types = [f"tensor<{'x'.join(map(str, shape))}xf32>" for shape in shapes]
        op, loops = "linalg.conv_2d_nhwc_hwcf", "bpqjrsk"
        indices = [["b", "pr", "qs", "k"], "rskj", "bpqj"]
    else:
        operands = form.replace("->", ",").split(",")
        indices = [letters.lower() for letters in operands]
        shapes, types = [*map(shape_of, operands)], [*map(type_of, operands)]
        loops = sorted(set("".join(indices)))
        maps = (f"affine_map<({','.join(loops)}) -> ({','.join(each)})>" for each in indices)
        op = f"linalg.contract indexing_maps = [{', '.join(maps)}]"
    x, w, y = types
    buffer = y.replace("tensor", "memref")
    text = f"""func.func @f{number}(%x: {x}, %w: {w}, %out: {buffer}) {{
      %y = bufferization.to_tensor %out restrict writable : {buffer} to {y}
      %0 = {op} ins(%x, %w : {x}, {w}) outs(%y : {y}) -> {y}
      bufferization.materialize_in_destination %0 in writable %out : ({y}, {buffer}) -> ()
      return
    }}"""
    points = [dict(zip(loops, at)) for at in itertools.product(*(range(EXTENTS[x]) for x in loops))]
    offsets = [
        [
            sum(sum(map(point.get, index)) * step for index, step in zip(own, strides_of(shape)))
            for own, shape in zip(indices, shapes)
        ]
        for point in points
    ]
    return text, shapes, offsets


def strides_of(shape):
    return [math.prod(shape[place + 1 :]) for place in range(len(shape))]


def check(function, shapes, offsets):
    data = [[random.randint(-3, 3) for _ in range(math.prod(shape))] for shape in shapes]
    buffers = [(ctypes.c_float * len(each))(*each) for each in data]
    fields = [[*[ctypes.addressof(b)] * 2, 0, *s, *strides_of(s)] for b, s in zip(buffers, shapes)]
    function(*((ctypes.c_int64 * len(each))(*each) for each in fields))
    for x, w, y in offsets:
        data[2][y] += data[0][x] * data[1][w]
    return list(buffers[2]) == data[2]


def solution_for(layout, solution):
    return SOLUTIONS[1] if solution is DOTS and layout[1] == "T" else solution


functions = [function_for(*each) for each in enumerate(FORMS)]
Path("model.mlir").write_text("\n".join(text for text, _, _ in functions))
for number, solution in enumerate([*SOLUTIONS, DOTS]):
    Path("rules.mlir").write_text(
        "".join(
            f"""gemm.library @{layout} version 1 problem <f32, f32, f32, {layout}> {{
              gemm.solution @it {solution_for(layout, solution)}
              gemm.selector {{ gemm.pick @it }} }}"""
            for layout in ("NN", "TN", "NT", "TT")
        )
    )
    output = f"./model{number}.so"
    command = ("gemm-cpu", "compile", "model.mlir", "--rules=rules.mlir", "--strict", "-o", output)
    subprocess.run(command, check=True)
    for place, (form, (_, shapes, offsets)) in enumerate(zip(FORMS, functions)):
        assert check(ctypes.CDLL(output)[f"_mlir_ciface_f{place}"], shapes, offsets), (
            form,
            solution,
        )
