"""Stands in for `@triton.autotune`: tune once, and never measure while serving."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from .._arguments import StrPath
from .._rules import Rules
from ._call import Axes, Reader
from ._configs import Configs
from ._kernel import Kernel
from ._launch import Hooks

__all__ = ["Kernel", "autotune"]


def autotune(
    configs: Iterable[Any],
    *,
    rows: Reader,
    columns: Reader,
    depth: Reader,
    batch: Reader | None = None,
    labels: Iterable[str] | Mapping[str, Reader] = (),
    rules: StrPath | Rules | None = None,
    default: Any = None,
    requires: Callable[[Any], str | None] | None = None,
    tile: tuple[str, str, str] | None = None,
    reset_to_zero: Iterable[str] | None = None,
    restore_value: Iterable[str] | None = None,
    pre_hook: Callable[..., object] | None = None,
    post_hook: Callable[..., object] | None = None,
    accept_stale: bool = False,
) -> Callable[[Any], Kernel]:
    """Decorates a `@triton.jit` function that computes a rows x columns product over `depth`.

    Args:
        configs: `triton.Config`s, as for `@triton.autotune`.
        rows, columns, depth, batch: Each names an argument of the kernel, or is a function of
            the dictionary of its arguments.
        labels: Other arguments that the best config depends on. A tensor stands for its type.
        rules: The file that `tune` writes and launches read. KERNEL.mlir by default.
        default: The config to use without rules. The first by default.
        requires: Gives the sizes where a config is correct, such as "depth % 64 == 0".
        tile: The config's parameters for the tile's rows, columns and depth, unless they have
            usual names such as BLOCK_M or BLOCK_SIZE_M.
        reset_to_zero, restore_value, pre_hook, post_hook: As for `@triton.autotune`.
        accept_stale: Use rules for another device or kernel source, with a warning.
    """
    if isinstance(labels, str):
        labels = [labels]
    readers = dict(labels) if isinstance(labels, Mapping) else {name: name for name in labels}
    axes = Axes(rows, columns, depth, batch, readers)
    choices = Configs(configs, default, requires, tile)
    hooks = Hooks(tuple(reset_to_zero or ()), tuple(restore_value or ()), pre_hook, post_hook)
    return lambda function: Kernel(function, axes, choices, hooks, rules, accept_stale)
