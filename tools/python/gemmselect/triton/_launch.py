"""One launch of a kernel, caught on its way out of the user's own function."""

from collections.abc import Callable
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Any

import torch

from .._errors import Error
from ._call import Arguments, Call, Size

#: Makes inputs of the given rows, columns, depth and perhaps batch, and launches the kernel.
Example = Callable[..., object]


@dataclass(frozen=True)
class Hooks:
    """What `@triton.autotune` does around each run that it measures."""

    reset_to_zero: tuple[str, ...]
    restore_value: tuple[str, ...]
    pre_hook: Callable[..., object] | None
    post_hook: Callable[..., object] | None

    def reset(self, arguments: Arguments, **keywords: bool) -> None:
        if self.pre_hook:
            self.pre_hook(arguments, **keywords)
        else:
            for name in self.reset_to_zero:
                arguments[name].zero_()


@dataclass
class Launch:
    #: The function under our decorator.
    function: Any
    grid: Any
    positional: tuple[Any, ...]
    keywords: Arguments
    #: Both of those and the defaults, by name.
    arguments: Arguments
    call: Call

    def run(self, config: Any, compile_only: bool = False) -> None:
        parameters = config.all_kwargs()
        if config.pre_hook:
            config.pre_hook(self.arguments | parameters)
        self.function.run(
            *self.positional, grid=self.grid, warmup=compile_only, **self.keywords, **parameters
        )


class Caught(BaseException):
    """Leaves the example. No `except Exception` there can stop it."""

    def __init__(self, launch: Launch) -> None:
        self.launch = launch


#: The name and the source hash of the kernel whose next launch is to be caught.
wanted: ContextVar[tuple[str, str] | None] = ContextVar("wanted", default=None)


@dataclass(frozen=True)
class Catcher:
    example: Example
    kernel: str
    source: str
    has_batch: bool

    def extents(self, size: Size) -> tuple[int, ...]:
        return size if self.has_batch else size[:3]

    def catch(self, size: Size) -> Launch:
        token, mode = wanted.set((self.kernel, self.source)), torch.get_deterministic_debug_mode()
        # In this mode torch.empty gives NaNs, so an output that is left unwritten cannot pass.
        torch.set_deterministic_debug_mode(max(mode, 1))
        try:
            self.example(*self.extents(size))
        except Caught as caught:
            launch = caught.launch
        else:
            raise Error(f"the example for {self.extents(size)} did not launch {self.kernel}")
        finally:
            torch.set_deterministic_debug_mode(mode)
            wanted.reset(token)
        if launch.call.size != size:
            raise Error(
                f"the example was given the rows, columns and depth {self.extents(size)}, but "
                f"launched {self.kernel} with {self.extents(launch.call.size)}"
            )
        return launch
