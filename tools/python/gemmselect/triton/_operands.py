"""A launch's tensors: put back between runs, and compared afterwards."""

from collections.abc import Iterable
from typing import Any

import torch

from ._call import Arguments, tensor_of

Outputs = dict[str, Any]


def _bytes_of(tensor: Any) -> Any:
    """All of its storage, which can be copied whatever its strides and type."""
    return torch.empty(0, dtype=torch.uint8, device=tensor.device).set_(tensor.untyped_storage())


class Operands:
    def __init__(self, arguments: Arguments) -> None:
        found = {name: tensor_of(argument) for name, argument in arguments.items()}
        self.tensors = {name: tensor for name, tensor in found.items() if tensor is not None}
        self._bytes = {name: _bytes_of(tensor) for name, tensor in self.tensors.items()}
        self._pristine = {name: data.clone() for name, data in self._bytes.items()}

    def restore(self, names: Iterable[str] | None = None) -> None:
        for name in self.tensors if names is None else names:
            self._bytes[name].copy_(self._pristine[name])

    def written(self) -> list[str]:
        return [name for name, data in self._bytes.items() if not data.equal(self._pristine[name])]

    def copies_of(self, names: Iterable[str]) -> Outputs:
        return {name: self.tensors[name].clone() for name in names}

    def mismatch(self, expected: Outputs, tolerance: float) -> str:
        """Empty if the tensors hold what is expected."""
        for name, right in expected.items():
            wide = torch.float64 if right.dtype == torch.float64 else torch.float32
            got = self.tensors[name].to(wide)
            right = right.to(got.device, wide).reshape(got.shape)
            # Both may leave the same padding unwritten.
            scale = right.nan_to_num(0, 0, 0)
            error = (got - right).masked_fill_((got == right) | (got.isnan() & right.isnan()), 0)
            # The first catches a small error everywhere, and the second a large one anywhere.
            for order, allowed in ((2, tolerance), (torch.inf, 2 * tolerance)):
                off, size = (float(torch.linalg.vector_norm(x, order)) for x in (error, scale))
                if not off <= allowed * size:
                    return f"{name} is off by {off:.3g}, against a norm of {size:.3g}"
        return ""


def has_numbers(outputs: Outputs) -> bool:
    """Zeros and NaNs would agree whatever a kernel did."""
    return any(bool(tensor.float().nan_to_num(0, 0, 0).any()) for tensor in outputs.values())
