"""Rules in memory, and the questions that they answer."""

import json
import operator
import os
import weakref
from collections.abc import Iterable
from ctypes import byref, c_char_p, c_int, c_void_p
from dataclasses import dataclass, fields, replace
from pathlib import Path
from typing import Any

from . import _capi
from ._arguments import StrPath, Tables, scratch_folder
from ._capi import Format, InputKind, c, check, text_from
from ._errors import Error, warn
from ._library import Library, Solution
from ._report import Report

_MAX_EXTENT = 2**31 - 1

Size = tuple[int, int, int, int]


@dataclass(frozen=True)
class Score:
    """Efficiency is the best measured time over the chosen solution's, so 1 is perfect."""

    geomean: float
    fifth_percentile: float
    worst: float
    #: The sizes that those are over.
    scored: int
    #: The sizes whose choice was not timed, was illegal or failed, or was missing.
    unmeasured: int
    illegal: int
    unanswered: int


class Rules:
    """What `fit`, `tune` and `load` give. Threads may share it.

    Pass sizes as the results had them. Where there are several libraries, the keywords `type`
    (such as "f16_TN"), `device` and any labels choose one.
    """

    def __init__(self, handle: c_void_p) -> None:
        self._handle = handle
        weakref.finalize(self, c().gemmLogicDestroy, handle)
        self.libraries = tuple(
            Library.from_description(json.loads(text_from(c().gemmLogicDescribe, handle, number)))
            for number in range(c().gemmLogicLibraryCount(handle))
        )
        for library in self.libraries:
            if not library.has_rules:
                raise Error(f"library {library.name!r} has no rules; `fit` makes them")

    def __repr__(self) -> str:
        each = (f"{one.name} of {len(one.solutions)} solutions" for one in self.libraries)
        return f"<Rules: {', '.join(each)}>"

    def __reduce__(self) -> tuple[Any, ...]:
        return _from_text, (self._emit(Format.IR, None),)

    def select(self, m: int, n: int, k: int, batch: int = 1, **which: Any) -> Solution | None:
        """None if nothing answers, or an extent is not from 1 to 2**31 - 1."""
        return next(iter(self.rank(m, n, k, batch, 1, **which)), None)

    def rank(
        self, m: int, n: int, k: int, batch: int = 1, count: int | None = None, **which: Any
    ) -> list[Solution]:
        """Up to `count` legal answers, the best first."""
        found = self._route((m, n, k, batch), **which)
        if not found:
            return []
        answers = map(self.libraries[found[0]].solutions.__getitem__, self._rank(*found, count))
        # Callers may change what they get.
        return [
            replace(each, config=dict(each.config), parameters=dict(each.parameters))
            for each in answers
        ]

    def _rank(self, library: int, size: Size, count: int | None) -> list[int]:
        """Takes a column-major size, and gives solutions' numbers."""
        most = len(self.libraries[library].solutions)
        numbers = (c_int * (most if count is None else max(min(count, most), 0)))()
        found = c().gemmLogicRank(self._handle, library, *size, numbers, len(numbers))
        return list(numbers[:found])

    def explain(self, m: int, n: int, k: int, batch: int = 1, **which: Any) -> str:
        """The path through the rules, and the runners-up."""
        found = self._route((m, n, k, batch), **which)
        if not found:
            raise Error(f"no library answers for {m}x{n}x{k}x{batch}" + f" {which}" * bool(which))
        library, size = found
        remark = "In column-major terms, so with m and n exchanged:\n"
        text = text_from(c().gemmLogicExplain, self._handle, library, *size)
        return remark + text if self.libraries[library].row_major else text

    def _route(
        self, stated: Size, /, type: str | None = None, device: str | None = None, **labels: Any
    ) -> tuple[int, Size] | None:
        """The library's number, and the column-major size."""
        m, n, k, batch = map(operator.index, stated)
        if min(m, n, k, batch) < 1 or max(m, n, k, batch) > _MAX_EXTENT:
            return None
        texts = [os.fsencode(f"{name}={value}") for name, value in labels.items()]
        which = [None if text is None else os.fsencode(text) for text in (type, device)]
        for row_major in {library.row_major for library in self.libraries}:
            size = (n, m, k, batch) if row_major else (m, n, k, batch)
            library, solution = c_int(), c_int()
            check(
                c().gemmLogicRouteLabelled(
                    *(self._handle, *which, (c_char_p * (len(texts) + 1))(*texts), *size),
                    *(byref(library), byref(solution)),
                )
            )
            if library.value >= 0 and self.libraries[library.value].row_major == row_major:
                return library.value, size
        return None

    def _reading(self, options: dict[str, Any]) -> dict[str, Any]:
        """Results are taken to be like those that the rules came from."""
        first = self.libraries[0]
        like = {"row_major": first.has_row_major_results}
        is_plain = len(self.libraries) == 1 and "type" not in first.labels
        has_short_name = first.type[-3:-2] == "_" and first.type[0].islower()
        return like | ({"type": first.type} if is_plain and has_short_name else {}) | options

    def evaluate(self, results: Tables, **options: Any) -> Score:
        """Scores the choices on `results`. The options are those of `gemm-select eval`."""
        kinds = {"results": InputKind.RESULTS, "solutions": InputKind.SOLUTIONS}
        kinds["workload"] = InputKind.WORKLOAD
        handle, score = c().gemmResultsCreate(), _capi.Score()
        with scratch_folder() as scratch:
            try:
                for name, value in scratch.options(self._reading(options | {"results": results})):
                    text = os.fsencode(value)
                    if name in kinds:
                        check(c().gemmResultsAddFile(handle, kinds[name], text))
                    else:
                        check(c().gemmResultsSetOption(handle, name.encode(), text))
                check(c().gemmLogicEvaluate(self._handle, -1, handle, byref(score)))
                for note in os.fsdecode(c().gemmResultsNotes(handle)).splitlines():
                    warn(scratch.reword(note.replace("warning: ", "", 1)))
            except Error as error:
                raise Error(scratch.reword(str(error))) from None
            finally:
                c().gemmResultsDestroy(handle)
        return Score(*(getattr(score, field.name) for field in fields(Score)))

    def report(self, results: Tables | None = None, **options: Any) -> Report:
        """Draws the choices, and their cost. The options are those of `gemm-select report`."""
        with scratch_folder() as scratch:
            rules, page = scratch.folder / "rules.mlirbc", scratch.folder / "report.html"
            self.save(rules)
            flags = scratch.flags(self._reading(options | {"results": results}))
            scratch.run("gemm-select", "report", rules, *flags, "-o", page)
            return Report(page.read_text(encoding="utf-8", errors="replace"))

    def save(self, path: StrPath) -> None:
        """Writes gemm IR, as bytecode if the path ends in .mlirbc."""
        check(c().gemmLogicEmit(self._handle, Format.IR, os.fsencode(path)))

    def _emit(self, language: Format, path: StrPath | None) -> str:
        if path is not None:
            check(c().gemmLogicEmit(self._handle, language, os.fsencode(path)))
        return text_from(c().gemmLogicEmitText, self._handle, language)

    def emit_python(self, path: StrPath | None = None) -> str:
        """A module that needs only the standard library."""
        return self._emit(Format.PYTHON, path)

    def emit_c(self, path: StrPath | None = None) -> str:
        """A C99 header. Its sizes are always column-major."""
        return self._emit(Format.C, path)

    def emit_llvm(self, path: StrPath | None = None) -> str:
        """LLVM IR. Its sizes are always column-major."""
        return self._emit(Format.LLVM, path)

    def emit_vllm(self, folder: StrPath, layers: Iterable[tuple[int, int]], **options: Any) -> None:
        """Writes a config for each (N, K). The options are those of `--emit-vllm`."""
        with scratch_folder() as scratch:
            self.save(rules := scratch.folder / "rules.mlirbc")
            if isinstance(options.get("block_shape"), (list, tuple)):
                options["block_shape"] = ",".join(map(str, options["block_shape"]))
            flags = scratch.flags(options | {"layer": [f"{n}x{k}" for n, k in layers]})
            scratch.run("gemm-translate", "--emit-vllm", rules, *flags, "-o", Path(folder))


def load(path: StrPath) -> Rules:
    """Reads gemm IR, or another project's logic file or folder."""
    handle = c_void_p()
    check(c().gemmLogicLoad(os.fsencode(path), byref(handle)))
    return Rules(handle)


def _from_text(text: str) -> Rules:
    handle, contents = c_void_p(), os.fsencode(text)
    check(c().gemmLogicLoadBuffer(b"<rules>", contents, len(contents), None, byref(handle)))
    return Rules(handle)
