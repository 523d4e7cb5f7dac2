"""A linear layer in Triton, with GemmSelect in place of the autotuner.

Run this file to tune it for Llama-3-8B. Import it to use `linear`.
"""

import gemmselect
import torch
import triton
import triton.language as tl


def clear_output(arguments: dict[str, torch.Tensor]) -> None:
    arguments["Y"].zero_()


def config(m: int, n: int, k: int, stages: int, warps: int, split: int = 1) -> triton.Config:
    return triton.Config(
        {"BLOCK_M": m, "BLOCK_N": n, "BLOCK_K": k, "SPLIT_K": split},
        num_stages=stages,
        num_warps=warps,
        pre_hook=clear_output if split > 1 else None,
    )


CONFIGS = [
    *(config(128, n, 64, stages, 8) for n in (128, 256) for stages in (3, 4)),
    *(config(256, n, 64, stages, 8) for n in (64, 128) for stages in (3, 4)),
    *(config(m, n, 64, 4, 4) for m in (16, 32, 64, 128) for n in (64, 128)),
    *(config(m, n, 128, 4, 4) for m in (16, 32, 64, 128) for n in (32, 64)),
    *(config(m, 128, 128, 4, 4) for m in (16, 32, 64)),
    *(config(m, n, 256, 4, 4) for m in (16, 32, 64) for n in (16, 32)),
    *(config(m, 64, 256, 3, 4) for m in (16, 32, 64)),
    *(config(m, 256, 64, 4, 8) for m in (16, 32, 64)),
    *(config(m, 64, 128, 4, 4, split) for m in (16, 32, 64) for split in (2, 4, 8)),
    *(config(m, 128, 64, 5, 4, split) for m in (16, 64) for split in (2, 4)),
    *(config(128, n, 64, 4, n // 16, split) for n in (64, 128) for split in (2, 4)),
]


@gemmselect.triton.autotune(CONFIGS, rows="M", columns="N", depth="K", rules="linear.mlir")
@triton.jit
def linear_kernel(
    X, W, Y, M, N, K,
    BLOCK_M: tl.constexpr, BLOCK_N: tl.constexpr, BLOCK_K: tl.constexpr, SPLIT_K: tl.constexpr,
):  # fmt: skip
    # Programs that run together cover eight rows of tiles, and so share much of X and W.
    tiles_m, tiles_n = tl.cdiv(M, BLOCK_M), tl.cdiv(N, BLOCK_N)
    tile = tl.program_id(0)
    tile_m, tile_n = tl.swizzle2d(tile // tiles_n, tile % tiles_n, tiles_m, tiles_n, 8)
    rows = tile_m * BLOCK_M + tl.arange(0, BLOCK_M)
    columns = tile_n * BLOCK_N + tl.arange(0, BLOCK_N)
    depths = tl.program_id(1) * BLOCK_K + tl.arange(0, BLOCK_K)

    x_block = X + rows[:, None] * K + depths[None, :]
    w_block = W + columns[None, :] * K + depths[:, None]
    total = tl.zeros((BLOCK_M, BLOCK_N), tl.float32)
    for done in range(0, K, BLOCK_K * SPLIT_K):
        x = tl.load(x_block, (rows[:, None] < M) & (depths[None, :] < K - done), 0.0)
        w = tl.load(w_block, (columns[None, :] < N) & (depths[:, None] < K - done), 0.0)
        total = tl.dot(x, w, total)
        x_block += BLOCK_K * SPLIT_K
        w_block += BLOCK_K * SPLIT_K

    y_block = Y + rows[:, None] * N + columns[None, :]
    inside = (rows[:, None] < M) & (columns[None, :] < N)
    if SPLIT_K == 1:
        tl.store(y_block, total.to(Y.dtype.element_ty), inside)
    else:
        tl.atomic_add(y_block, total.to(Y.dtype.element_ty), inside, sem="relaxed")


def grid(meta: dict[str, int]) -> tuple[int, int]:
    tiles = triton.cdiv(meta["M"], meta["BLOCK_M"]) * triton.cdiv(meta["N"], meta["BLOCK_N"])
    return tiles, meta["SPLIT_K"]


def launch(x: torch.Tensor, weight: torch.Tensor) -> torch.Tensor:
    y = x.new_empty(len(x), len(weight))
    linear_kernel[grid](x.contiguous(), weight.contiguous(), y, len(x), *weight.shape)
    return y


# torch.compile does not look inside a custom op, so one graph serves every token count.
@torch.library.custom_op("example::linear", mutates_args=())
def linear(x: torch.Tensor, weight: torch.Tensor) -> torch.Tensor:
    return launch(x, weight)


@linear.register_fake
def _(x: torch.Tensor, weight: torch.Tensor) -> torch.Tensor:
    return x.new_empty(x.shape[0], weight.shape[0])


def example(rows: int, columns: int, depth: int) -> None:
    x = torch.randn(rows, depth, dtype=torch.bfloat16, device="cuda")
    launch(x, x.new_empty(columns, depth).normal_())


if __name__ == "__main__":
    layers = [(6144, 4096), (4096, 4096), (28672, 4096), (4096, 14336)]
    linear_kernel.tune(example, layers=layers, tokens=(1, 8192), seconds=60)
