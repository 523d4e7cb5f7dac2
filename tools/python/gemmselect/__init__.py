"""Chooses the best GEMM kernel for each problem size, from rules fitted to timings.

    rules = gemmselect.fit("results.csv", max_solutions=32)
    rules.select(4096, 37, 4096).name

`gemmselect.triton` stands in for Triton's autotuner.
"""

import importlib
from importlib.metadata import version
from types import ModuleType

from ._errors import Error, GemmSelectWarning
from ._fit import fit
from ._library import Library, Solution
from ._report import Report
from ._rules import Rules, Score, load
from ._tune import tune

__all__ = [
    "Error",
    "GemmSelectWarning",
    "Library",
    "Report",
    "Rules",
    "Score",
    "Solution",
    "fit",
    "load",
    "tune",
]


def __getattr__(name: str) -> ModuleType | str:
    # Only users of the decorator need PyTorch and Triton.
    if name == "triton":
        return importlib.import_module(".triton", __name__)
    if name == "__version__":
        return version(__name__)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
