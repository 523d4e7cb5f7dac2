"""Writes IR that asks for far more work than its length suggests."""

from pathlib import Path


def library(parameter):
    return (
        "gemm.library @a version 1 problem <f32, f32, f32, NN> {\n"
        f"gemm.solution @s {{p = {parameter}}}\n"
        "gemm.selector { gemm.pick @s }\n}\n"
    )


def aliases(first, step, count):
    return first + "\n" + "".join(step.format(i + 1, i) + "\n" for i in range(count))


deep = 100_000
wide = ", ".join(["1"] * deep)
for name, text in {
    "doubling": aliases("#a0 = [1, 1]", "#a{0} = [#a{1}, #a{1}]", 40) + library("#a40"),
    "types": aliases("!t0 = i1", "!t{0} = tuple<!t{1}, !t{1}>", 40) + library("!t40"),
    "chain": aliases("#a0 = [1]", "#a{0} = [#a{1}]", deep) + library(f"#a{deep}"),
    "tuples": library("tuple<" * deep + ">" * deep),
    "affine": library("affine_map<(d0)[s0] -> (d0" + " floordiv s0" * deep + ")>"),
    "locations": aliases("#l0 = loc(unknown)", "#l{0} = loc(callsite(#l{1} at #l{1}))", 40),
    "long-chain": aliases("#a0 = [1]", "#a{0} = [#a{1}]", 4000)
    + "module attributes {my.chain = #a4000} {}",
    "debug-info": aliases(
        '#d0 = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "int">',
        "#d{0} = #llvm.di_subroutine_type<types = #d{1}, #d{1}>",
        40,
    )
    + "module attributes {my.type = #d40} {}",
    "modest": aliases("#a0 = [1, 1]", "#a{0} = [#a{1}, #a{1}]", 2) + library("#a2"),
    "long-line": library(f"[{wide}, oops, {wide}]"),
}.items():
    Path(name + ".mlir").write_text(text)
