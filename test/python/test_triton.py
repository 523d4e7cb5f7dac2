import csv
import os
import runpy
import subprocess
import sys
import warnings
from pathlib import Path

import gemmselect
import pytest
import torch
import triton

DEVICE = "cpu" if triton.knobs.runtime.interpret else "cuda"
EXAMPLE = Path(__file__).parents[2] / "tools/examples/triton-linear/linear.py"

#: A user's script. Its kernel adds to Y, and some of its configs are faulty.
SCRIPT = """
import os, torch, triton, triton.language as tl, gemmselect
from triton.language import constexpr

DEVICE = "cpu" if triton.knobs.runtime.interpret else "cuda"

def config(m, n, fault="none", **options):
    return triton.Config(dict(BLOCK_M=m, BLOCK_N=n, SPLIT_K=1, FAST=False, FAULT=fault), **options)

def crash(arguments):
    if DEVICE == "cpu":
        os.abort()

GOOD = [config(16, 64), config(64, 16), config(32, 32)]
BAD = [config(64, 64, "wrong"), config(64, 64, "crash", pre_hook=crash), config(64, 64, "lazy")]

@triton.jit
def finish(total, EPILOGUE: tl.constexpr):
    return tl.maximum(total, 0.0) if EPILOGUE == "relu" else total

@gemmselect.triton.autotune(CONFIGS, rows="M", columns="N", depth=lambda a: a["X"].shape[1],
                            labels=["EPILOGUE"], reset_to_zero=["Y"], restore_value=["CALLS"])
@triton.jit
def kernel(X, W, Y, CALLS, M, N, EPILOGUE: constexpr, BLOCK_M: tl.constexpr, BLOCK_N: tl.constexpr,
           SPLIT_K: tl.constexpr, FAST: tl.constexpr, FAULT: tl.constexpr):
    rows = tl.program_id(0) * BLOCK_M + tl.arange(0, BLOCK_M)[:, None]
    columns = tl.program_id(1) * BLOCK_N + tl.arange(0, BLOCK_N)[None, :]
    x = tl.load(X + rows * 16 + tl.arange(0, 16)[None, :], rows < M, 0.0)
    w = tl.load(W + columns * 16 + tl.arange(0, 16)[:, None], columns < N, 0.0)
    total = finish(tl.dot(x, w), EPILOGUE) * (1.1 if FAULT == "wrong" else 1.0)
    if FAULT == "crash":
        Y += 1 << 44
    if FAULT != "lazy":
        tl.atomic_add(Y + rows * N + columns, total, (rows < M) & (columns < N))
    if tl.program_id(0) + tl.program_id(1) == 0:
        tl.store(CALLS, tl.load(CALLS) + 1)

def grid(meta):
    return triton.cdiv(meta["M"], meta["BLOCK_M"]), triton.cdiv(meta["N"], meta["BLOCK_N"])

def example(rows, columns, depth, epilogue="relu", kernel=kernel):
    x, w = torch.randn(rows, depth, device=DEVICE), torch.randn(columns, depth, device=DEVICE)
    y, calls = torch.zeros(rows, columns, device=DEVICE), torch.ones(1, device=DEVICE)
    kernel[grid](x, w, y, calls, rows, columns, EPILOGUE=epilogue)
    right = (x @ w.T).relu() if epilogue == "relu" else x @ w.T
    torch.testing.assert_close(y, right, atol=0.05, rtol=0.05)
    assert calls == 2, "serving ran the kernel more than once"
"""


def script(configs="GOOD", text=SCRIPT, ending=""):
    Path("user.py").write_text(text.replace("CONFIGS", configs) + ending)
    return "user.py"


def trials():
    (path,) = Path("kernel.results").iterdir()
    with path.open() as file:
        return list(csv.DictReader(file))


def warnings_of(job):
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        job()
    return [str(each.message) for each in caught if each.category is gemmselect.GemmSelectWarning]


def fit_by_hand(row_major=True, device=""):
    """Rules that take the flat tile for few rows, and the tall one for few columns."""
    lines = ["M,N,K,device,solution,time_us,BLOCK_M,BLOCK_N,SPLIT_K,FAST,FAULT"]
    for m in (1, 8, 16, 64, 256):
        for n in (1, 8, 16, 64, 256):
            for tile_m, tile_n in ((16, 64), (64, 16)):
                time = 1 + -(-m // tile_m) * -(-n // tile_n)
                lines += [f"{m},{n},16,{device},t{tile_m},{time},{tile_m},{tile_n},1,False,none"]
    Path("table.csv").write_text("\n".join(lines))
    gemmselect.fit("table.csv", compute_units=1, row_major=row_major).save("kernel.mlir")


def test_a_script_tunes_past_faulty_configs_and_resumes():
    tune = "kernel.tune(example, layers=[(80, 16)], tokens=(1, 100), trials={}, jobs=1)"
    subprocess.run([sys.executable, script("BAD + GOOD", ending=tune.format(60))], check=True)
    first = trials()
    failures = {row["FAULT"]: row["failure"] for row in first if row["failure"]}
    assert failures.keys() == {"wrong", "crash", "lazy"}
    assert failures["wrong"].startswith("wrong result") and "Y is off" in failures["lazy"]
    assert {(row["m"], row["tile_m"]) for row in first if row["BLOCK_N"] == "16"} == {("80", "16")}

    user = runpy.run_path(script("BAD + GOOD"))
    kernel = user["kernel"]
    assert warnings_of(lambda: [user["example"](rows, 80, 16) for rows in (3, 50, 50)]) == []
    assert any(kernel.best_config is config for config in user["GOOD"])
    chosen = kernel.rules.select(50, 80, 16).config
    assert chosen == {name: kernel.best_config.all_kwargs()[name] for name in chosen}
    assert chosen["FAST"] is False and chosen["SPLIT_K"] == 1

    kernel.tune(user["example"], layers=[(80, 16)], tokens=(1, 100), trials=70, jobs=1)
    assert trials()[: len(first)] == first and len(trials()) > len(first)


def test_rules_hold_for_one_source_and_label():
    user = runpy.run_path(script())
    user["kernel"].tune(user["example"], sizes=[(8, 70, 16), (70, 8, 16)], trials=6, jobs=1)
    (message,) = warnings_of(lambda: [user["example"](n, 8, 16, "none") for n in (8, 9)])
    assert "not for f32 with EPILOGUE=none" in message

    commented = SCRIPT.replace("    rows = tl.", "\n    # A comment.\n    rows  =  tl.")
    user = runpy.run_path(script(text=commented))
    assert warnings_of(lambda: user["example"](8, 8, 16)) == []

    user = runpy.run_path(script(text=SCRIPT.replace("(total, 0.0)", "(0.0, total)")))
    (message,) = warnings_of(lambda: [user["example"](n, 8, 16) for n in (8, 9)])
    assert "another version of the kernel" in message
    assert user["kernel"].best_config is user["GOOD"][0]


def test_a_reference_outvotes_configs_that_agree():
    user = runpy.run_path(script())
    with pytest.raises(gemmselect.Error, match="no trial passed"):
        user["kernel"].tune(
            user["example"],
            sizes=[(8, 8, 16)],
            reference=lambda X, W, **_: {"Y": X @ W.T},
            trials=3,
            jobs=1,
        )
    assert all(row["failure"].startswith("wrong result") for row in trials())


def test_mistakes_in_the_example_are_named():
    user = runpy.run_path(script())
    with pytest.raises(gemmselect.Error, match="did not launch kernel"):
        user["kernel"].tune(lambda *size: None, layers=[(8, 16)])
    with pytest.raises(gemmselect.Error, match=r"given .*\(1, 8, 16\), but .*\(8, 1, 16\)"):
        user["kernel"].tune(lambda m, n, k: user["example"](n, m, k), layers=[(8, 16)])
    with pytest.raises(ValueError, match="no argument 'ROWS'"):
        runpy.run_path(script(text=SCRIPT.replace('rows="M"', 'rows="ROWS"')))


def test_without_rules_it_says_so_once():
    user = runpy.run_path(script())
    (message,) = warnings_of(lambda: [user["example"](n, 8, 16) for n in (1, 2, 3)])
    assert "no rules" in message and user["kernel"].best_config is user["GOOD"][0]
    assert not os.path.exists("kernel.mlir")


def test_rules_of_another_device_are_not_used():
    fit_by_hand(device="Another GPU")
    user = runpy.run_path(script())
    (message,) = warnings_of(lambda: user["example"](200, 8, 16))
    assert "for Another GPU" in message and user["kernel"].best_config is user["GOOD"][0]


@pytest.mark.parametrize("row_major", [False, True])
def test_rules_from_the_users_own_table(row_major):
    fit_by_hand(row_major)
    user = runpy.run_path(script())
    kernel, (flat, tall, _) = user["kernel"], user["GOOD"]
    (message,) = warnings_of(lambda: user["example"](8, 200, 16))
    assert "state no device" in message and kernel.best_config is flat
    user["example"](200, 8, 16)
    assert kernel.best_config is tall
    assert kernel.warm_up(user["example"], layers=[(8, 16), (64, 16)], tokens=(1, 64)) in (
        [flat, tall],
        [tall, flat],
    )

    timed = []
    theirs = triton.autotune(
        kernel.configs,
        ["M", "N"],
        prune_configs_by=kernel.short_list(2),
        do_bench=lambda call, quantiles: timed.append(call) or [len(timed)] * 3,
    )(kernel.fn)
    user["example"](200, 8, 16, kernel=theirs)
    assert len(timed) == 2 and theirs.best_config is tall


@pytest.mark.filterwarnings("ignore::gemmselect.GemmSelectWarning")
def test_the_example_compiles_once_for_all_token_counts():
    linear = runpy.run_path(str(EXAMPLE))["linear"]
    graphs = []
    compiled = torch.compile(
        lambda x, w: linear(x, w) + 1,
        backend=lambda graph, inputs: graphs.append(graph) or graph,
        dynamic=True,
        fullgraph=True,
    )
    weight = torch.randn(40, 24, device=DEVICE, dtype=torch.float16)
    for tokens in (5, 16, 130):
        x = torch.randn(tokens, 24, device=DEVICE, dtype=torch.float16)
        torch.testing.assert_close(compiled(x, weight), x @ weight.T + 1, atol=0.05, rtol=0.05)
    assert len(graphs) == 1
