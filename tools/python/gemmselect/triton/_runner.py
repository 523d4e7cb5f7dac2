"""Compiles, checks and times a kernel's configs for gemm-tune."""

import os
import statistics
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from math import inf, prod
from pathlib import Path
from typing import Any

import torch

from .._errors import Error
from .._runner import Message, Runner, summary_of
from ._call import Size, is_interpreted
from ._configs import Configs
from ._launch import Catcher, Hooks, Launch
from ._operands import Operands, Outputs, has_numbers

#: Several times any GPU's last cache, as in Triton's own timer.
_FLUSH_BYTES = 256 << 20
#: Configs that run but agree with no other, before a size is given up.
_MOST_DISSENTERS = 6


def _size_of(request: Message) -> Size:
    return request["m"], request["n"], request["k"], request["batch"]


def _wait() -> None:
    if not is_interpreted():
        torch.cuda.synchronize()


def _is_device_lost() -> bool:
    """After a fault, every call to the GPU fails until the process ends."""
    try:
        _wait()
    except Exception:
        return True
    return False


@dataclass
class _Loaded:
    launch: Launch
    operands: Operands
    expected: Outputs = field(default_factory=dict)


@dataclass
class KernelRunner(Runner):
    catcher: Catcher
    configs: Configs
    hooks: Hooks
    device: Any
    #: One size for each variant that Triton compiles.
    variants: Sequence[Size]
    reference: Callable[..., Mapping[str, Any]] | None
    outputs: Sequence[str] | None
    tolerance: float
    #: Holds a file for each config that has killed a process while it was the standard.
    suspects: Path

    def __post_init__(self) -> None:
        self._loaded: _Loaded | None = None
        #: Of each config that has passed, the most multiply-adds in a microsecond.
        self._rates: dict[str, float] = {}

    def describe(self, request: Message) -> Message:
        if not is_interpreted():
            torch.cuda.set_device(self.device)
        return super().describe(request)

    def prepare(self, request: Message) -> Message:
        for launch in self._variant_launches:
            # It may be illegal at this size. If not, its trial will say what is wrong.
            with suppress(Exception):
                launch.run(self.configs.by_name[request["solution"]], compile_only=True)
        return {}

    @cached_property
    def _variant_launches(self) -> list[Launch]:
        return [self.catcher.catch(size) for size in self.variants]

    def load(self, request: Message) -> Message:
        self._load(_size_of(request))
        return {}

    def _load(self, size: Size) -> _Loaded:
        self._loaded = None
        launch = self.catcher.catch(size)
        loaded = _Loaded(launch, Operands(launch.arguments))
        if self.reference:
            self.hooks.reset(launch.arguments | self.configs.default.all_kwargs())
            outputs = self.reference(**launch.arguments)
            loaded.expected = {name: tensor.clone() for name, tensor in outputs.items()}
        else:
            loaded.expected = self._consensus(loaded)
        if not has_numbers(loaded.expected):
            raise Error("the outputs hold only zeros or NaNs; give the example random inputs")
        self._loaded = loaded
        return loaded

    def _consensus(self, loaded: _Loaded) -> Outputs:
        """The first outputs that two configs agree on, asking the fastest first."""
        names = list(self.configs.by_name)
        answers: list[Outputs] = []
        trouble = "every config has crashed"
        for name in sorted(
            names, key=lambda each: (bool(self.configs.requirements[each]), -self._rate_of(each))
        ):
            mark = self.suspects / str(names.index(name))
            if mark.exists():
                continue
            mark.touch()
            try:
                self._run_once(loaded, self.configs.by_name[name])
            except Exception as error:
                if _is_device_lost():
                    os._exit(1)
                self._rates.setdefault(name, -1)
                trouble = summary_of(error)
                continue
            finally:
                mark.unlink()
            for earlier in answers:
                if not (trouble := loaded.operands.mismatch(earlier, self.tolerance)):
                    return earlier
            outputs = loaded.operands.copies_of(self.outputs or loaded.operands.written())
            if not has_numbers(outputs):
                trouble = "the outputs hold only zeros or NaNs"
                continue
            answers.append(outputs)
            if len(answers) == _MOST_DISSENTERS:
                break
        if len(answers) == 1:
            return answers[0]
        if not answers:
            raise Error(f"no config gives a result: {trouble}")
        raise Error(f"no two configs agree ({trouble}); give a reference, outputs or a tolerance")

    def _rate_of(self, name: str) -> float:
        return self._rates.get(name, 0)

    def _run_once(self, loaded: _Loaded, config: Any) -> None:
        loaded.operands.restore()
        self._run(loaded, config, lambda: None, lambda: None)
        _wait()

    def _run(
        self, loaded: _Loaded, config: Any, start: Callable[[], object], end: Callable[[], object]
    ) -> None:
        """Only what serving does too lies between `start` and `end`."""
        arguments = loaded.launch.arguments | config.all_kwargs()
        loaded.operands.restore(self.hooks.restore_value)
        self.hooks.reset(arguments)
        start()
        loaded.launch.run(config)
        end()

    def _finish(self, loaded: _Loaded, config: Any) -> None:
        if self.hooks.post_hook:
            self.hooks.post_hook(loaded.launch.arguments | config.all_kwargs(), exception=None)

    def time(self, request: Message) -> Message:
        name = request["solution"]
        config, loaded = self.configs.by_name[name], self._loaded or self._load(_size_of(request))
        # A config that fails may have written anywhere.
        self._loaded = None
        try:
            self._run_once(loaded, config)
            if mismatch := loaded.operands.mismatch(loaded.expected, self.tolerance):
                return {"failure": "wrong result", "detail": mismatch}
            self._finish(loaded, config)
            times = self._timings(loaded, config, min(request["repeats"], 2))
            if min(times) < (request.get("hopeless_us") or inf):
                times += self._timings(loaded, config, request["repeats"] - len(times))
        except Exception as error:
            return {"failure": summary_of(error), "restart": _is_device_lost()}
        self._loaded, median = loaded, statistics.median(times)
        self._rates[name] = max(self._rate_of(name), prod(_size_of(request)) / median)
        spread = (max(times) - min(times)) / median
        return {"time_us": median, "samples": len(times), "spread": spread}

    @cached_property
    def _flush(self) -> Any:
        return torch.empty(_FLUSH_BYTES, dtype=torch.uint8, device=self.device)

    def _timings(self, loaded: _Loaded, config: Any, count: int) -> list[float]:
        """In microseconds, with cold caches."""
        marks: list[Any] = []

        def mark() -> None:
            if is_interpreted():
                marks.append(time.perf_counter())
            else:
                marks.append(torch.cuda.Event(enable_timing=True))
                marks[-1].record()

        def start() -> None:
            # This also keeps the GPU busy while Python launches, the more so the first time.
            for _ in range(0 if is_interpreted() else 1 if marks else 3):
                self._flush.zero_()
            mark()

        for _ in range(count):
            self._run(loaded, config, start, mark)
            self._finish(loaded, config)
        _wait()
        return [
            (end - begin) * 1e6 if is_interpreted() else begin.elapsed_time(end) * 1e3
            for begin, end in zip(marks[::2], marks[1::2], strict=True)
        ]
