"""From timings to rules."""

from typing import Any

from ._arguments import Table, Tables, scratch_folder
from ._rules import Rules, load


def fit(
    results: Tables,
    solutions: Table | None = None,
    compute_units: int | None = None,
    max_solutions: int | None = None,
    *,
    progress: bool = True,
    **options: Any,
) -> Rules:
    """Builds checked rules from paths or data frames of timings.

    Any other flag of `gemm-select build` is a keyword, as in `row_major=True`, `type="bf16_TN"`,
    `column={"m": "tokens"}`, `label=["epilogue"]` or `workload="trace.json"`.
    """
    options |= dict(solutions=solutions, compute_units=compute_units, max_solutions=max_solutions)
    with scratch_folder() as scratch:
        rules = scratch.folder / "rules.mlirbc"
        arguments = (*scratch.paths_of(results), *scratch.flags(options))
        scratch.run("gemm-select", "build", *arguments, "-o", rules, progress=progress)
        return load(rules)
