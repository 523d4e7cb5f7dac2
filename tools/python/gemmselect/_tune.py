"""Tunes kernels that a Python function times."""

import math
import shlex
import sys
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import cloudpickle

from ._arguments import DataFrame, Scratch, StrPath, Table, scratch_folder
from ._errors import Error
from ._fit import fit
from ._rules import Rules
from ._runner import Message, Runner

Sizes = Iterable[Sequence[int]]


@dataclass
class _FunctionRunner(Runner):
    function: Callable[..., float]

    def time(self, request: Message) -> Message:
        solutions = self.description["solutions"]
        solution = next(each for each in solutions if each["name"] == request["solution"])
        size = (request[name] for name in ("m", "n", "k", "batch"))
        time_us = float(self.function(solution, *size))
        return {"time_us": time_us} if math.isfinite(time_us) else {"failure": f"took {time_us}"}


def sizes_file(sizes: Sizes, scratch: Scratch) -> StrPath:
    rows = [(*size, 1)[:4] for size in sizes]
    if not rows or any(len(row) != 4 for row in rows):
        raise ValueError("expected sizes of three extents, or of four with the batch")
    path = scratch.folder / "sizes.csv"
    path.write_text("m,n,k,batch\n" + "".join(",".join(map(str, row)) + "\n" for row in rows))
    return path


def measure(
    runner: Runner,
    scratch: Scratch,
    results: StrPath,
    options: Mapping[str, Any],
    progress: bool,
    pickler: type[Any] = cloudpickle.Pickler,
) -> None:
    """Has gemm-tune drive `runner`, in processes of its own."""
    path = scratch.folder / "runner.pickle"
    with path.open("wb") as file:
        try:
            pickler(file).dump(runner)
        except Exception as error:
            raise Error(
                "trials run in other processes, and cloudpickle cannot send your function there: "
                f"{error}. Create that object inside the function"
            ) from error
    start = "from gemmselect._runner import serve; serve()"
    command = shlex.join(["exec", sys.executable, "-c", start, str(path)])
    flags = scratch.flags(options)
    scratch.run("gemm-tune", "--runner", command, *flags, "-o", results, progress=progress)


def tune(
    runner: Callable[..., float],
    solutions: Iterable[Mapping[str, Any]],
    results: StrPath,
    *,
    sizes: Table | Sizes | None = None,
    box: tuple[int, int] | str | None = None,
    trials: int | None = None,
    seconds: float | None = None,
    device: str = "",
    compute_units: int = 0,
    version: str = "",
    row_major: bool = False,
    progress: bool = True,
    fit_options: Mapping[str, Any] | None = None,
    **options: Any,
) -> Rules:
    """Plans and runs trials, keeps them in the CSV `results`, and builds rules from that.

    `runner(solution, m, n, k, batch)` gives microseconds, or raises if the solution fails. It runs
    in another process. Each solution is a dictionary as in the runner protocol: a "name", and any
    of "tile_m", "tile_n", "tile_k", "split_k", "requires" and "parameters".

    Any other flag of `gemm-tune` is a keyword. The same call resumes, unless `version` differs.
    """
    description = dict(device=device, compute_units=compute_units, version=version)
    description |= dict(solutions=[dict(each) for each in solutions], row_major=row_major)
    if isinstance(box, tuple):
        box = "{}:{}".format(*box)
    with scratch_folder() as scratch:
        if isinstance(sizes, (str, DataFrame)) or not isinstance(sizes, Iterable):
            options["sizes"] = None if sizes is None else scratch.paths_of(sizes)
        else:
            options["sizes"] = sizes_file(sizes, scratch)
        options |= dict(box=box, trials=trials, time_limit=seconds, row_major=row_major)
        # It has nothing to compile.
        options["jobs"] = 1
        measure(_FunctionRunner(description, runner), scratch, results, options, progress)
    usual: dict[str, Any] = dict(row_major_calls=row_major, progress=progress)
    usual["prior"] = options.get("prior")
    return fit(results, **usual | dict(fit_options or {}))
