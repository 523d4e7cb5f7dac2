"""What the choice of a config depends on."""

import operator
from collections.abc import Callable, Collection, Mapping
from typing import Any, NamedTuple

import torch
import triton

Arguments = dict[str, Any]
#: The name of an argument, or a function of them all.
Reader = str | Callable[[Arguments], Any]
#: Rows, columns, depth and batch.
Size = tuple[int, int, int, int]

ELEMENT_NAMES = {
    "float16": "f16",
    "bfloat16": "bf16",
    "float32": "f32",
    "float64": "f64",
    "int8": "i8",
    "int32": "i32",
    "float8_e4m3fn": "f8",
    "float8_e4m3fnuz": "f8",
    "float8_e5m2": "bf8",
    "float8_e5m2fnuz": "bf8",
}

#: The label that ties rules to the text of their kernel.
SOURCE_LABEL = "source"


def tensor_of(argument: Any) -> Any:
    """Looks through a tensor descriptor. Gives None for an argument that is no tensor."""
    argument = getattr(argument, "base", argument)
    return argument if hasattr(argument, "data_ptr") else None


def is_interpreted() -> bool:
    return bool(triton.knobs.runtime.interpret)


class Call(NamedTuple):
    size: Size
    #: Of the first tensor.
    dtype: Any
    device: Any
    #: In the order of `Axes.labels`.
    labels: tuple[Any, ...]

    @property
    def element(self) -> str:
        name = str(self.dtype).removeprefix("torch.")
        return ELEMENT_NAMES.get(name, name)

    @property
    def device_name(self) -> str:
        if is_interpreted():
            return "Triton's interpreter"
        return str(torch.cuda.get_device_name(self.device))

    @property
    def compute_units(self) -> int:
        if is_interpreted():
            return 1
        return int(torch.cuda.get_device_properties(self.device).multi_processor_count)


class Axes:
    """Finds a call in a kernel's arguments."""

    def __init__(
        self,
        rows: Reader,
        columns: Reader,
        depth: Reader,
        batch: Reader | None,
        labels: Mapping[str, Reader],
    ) -> None:
        if taken := {SOURCE_LABEL, "type"} & {name.lower() for name in labels}:
            raise ValueError(f"the label {taken.pop()!r} is taken; give labels={{NAME: argument}}")
        self.has_batch, self.labels = batch is not None, tuple(labels)
        readers = (rows, columns, depth, batch or (lambda _: 1), *labels.values())
        self._names = [reader for reader in readers if isinstance(reader, str)]
        getters = [operator.itemgetter(each) if isinstance(each, str) else each for each in readers]
        self._rows, self._columns, self._depth, self._batch, *self._labels = getters

    def check(self, kernel: str, names: Collection[str]) -> None:
        for name in self._names:
            if name not in names:
                raise ValueError(f"{kernel} has no argument {name!r}, only {', '.join(names)}")

    def call_of(self, arguments: Arguments) -> Call:
        # This runs at every launch.
        for argument in arguments.values():
            if (tensor := tensor_of(argument)) is not None:
                break
        else:
            raise TypeError("the kernel was given no tensor")
        rows, columns = self._rows(arguments), self._columns(arguments)
        size = rows, columns, self._depth(arguments), self._batch(arguments)
        labels = [getattr(value := get(arguments), "dtype", value) for get in self._labels]
        return Call(size, tensor.dtype, getattr(tensor, "device", None), tuple(labels))

    def labels_of(self, call: Call) -> dict[str, str]:
        """As rules hold them, where an empty value would be no label."""
        texts = (str(getattr(value, "value", value)).strip() or "''" for value in call.labels)
        return dict(zip(self.labels, texts, strict=True))
