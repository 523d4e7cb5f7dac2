"""What rules choose among."""

from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True)
class Solution:
    """One kernel."""

    name: str
    #: Its parameters as the results spelled them, to pass on as `**config`.
    config: dict[str, Any] = field(compare=False)
    #: As in the emitted module: tiles have our names, and are column-major.
    parameters: dict[str, Any] = field(compare=False, repr=False)
    #: Along the column-major m, n and k; 0 where unknown.
    tile: tuple[int, int, int] = field(repr=False)
    #: Where it is legal.
    requires: str = field(repr=False)


@dataclass(frozen=True)
class Library:
    """The solutions for one problem type and set of labels on one device."""

    name: str
    #: Such as "f16_TN".
    type: str
    device: str
    compute_units: int
    labels: dict[str, str]
    #: Whether `select` takes the sizes of a row-major product.
    row_major: bool
    has_row_major_results: bool = field(repr=False)
    has_rules: bool = field(repr=False)
    solutions: tuple[Solution, ...] = field(repr=False)

    @classmethod
    def from_description(cls, fields: dict[str, Any]) -> "Library":
        """Takes what `gemmLogicDescribe` gives."""
        solutions = (Solution(**own | {"tile": tuple(own["tile"])}) for own in fields["solutions"])
        fields = fields | {"solutions": tuple(solutions)}
        return cls(**fields)
