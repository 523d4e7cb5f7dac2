"""Triton's configs as solutions, and back."""

import re
from collections.abc import Callable, Iterable
from typing import Any

from .._library import Solution
from .._runner import Message

_OUR_AXES = {"rows": "m", "columns": "n", "depth": "k"}
_USUAL_OPTIONS = {"num_ctas": 1}


def _parameters_of(config: Any) -> dict[str, Any]:
    values = {name: getattr(value, "value", value) for name, value in config.all_kwargs().items()}
    return {
        name: value if isinstance(value, (bool, int, float, type(None))) else str(value)
        for name, value in values.items()
        if name not in _USUAL_OPTIONS or value != _USUAL_OPTIONS[name]
    }


def _plain(name: str) -> str:
    """BLOCK_SIZE_M and block_m are one parameter."""
    return re.sub("_|size", "", name.lower())


class Configs:
    def __init__(
        self,
        configs: Iterable[Any],
        default: Any,
        requires: Callable[[Any], str | None] | None,
        tile: tuple[str, str, str] | None,
    ) -> None:
        self.by_name: dict[str, Any] = {}
        for config in (*configs, *([default] if default else [])):
            name = self.name_of(config)
            if self.by_name.setdefault(name, config).pre_hook != config.pre_hook:
                raise ValueError(f"two configs differ only in their pre_hook: {name}")
        if not self.by_name:
            raise ValueError("expected at least one config")
        self.requirements = {
            name: requires and requires(config) or "" for name, config in self.by_name.items()
        }
        self._stated_default, self._tile = default, tile
        first = min(self.by_name, key=lambda name: bool(self.requirements[name]))
        self.default = default or self.by_name[first]

    @staticmethod
    def name_of(config: Any) -> str:
        words = (f"{name}={value}" for name, value in sorted(_parameters_of(config).items()))
        return " ".join(" ".join(words).split())

    def is_unlimited(self, config: Any) -> bool:
        return not self.requirements[self.name_of(config)]

    def describe(self) -> Message:
        """The part of a row-major runner's description that lists them."""
        solutions = []
        for name, config in self.by_name.items():
            text = re.sub(r"\w+", lambda w: _OUR_AXES.get(w[0], w[0]), self.requirements[name])
            solution = {"name": name, "parameters": _parameters_of(config), "requires": text}
            for field, parameter in zip(("tile_m", "tile_n", "tile_k"), self._tile or ()):
                solution[field] = config.kwargs[parameter]
            solutions.append(solution)
        default = self._stated_default and self.name_of(self._stated_default)
        return {"solutions": solutions, "default": default}

    def find(self, solution: Solution) -> Any:
        """Rules that `tune` did not make have other names, so parameters are matched too."""
        if solution.name in self.by_name:
            return self.by_name[solution.name]
        theirs = {_plain(name): value for name, value in solution.config.items()}
        theirs.setdefault("splitk", 1)
        alike = []
        for config in self.by_name.values():
            ours = {_plain(name): value for name, value in _parameters_of(config).items()}
            shared = ours.keys() & theirs.keys()
            if shared - {"splitk"} and all(
                ours[name] == theirs[name] or str(ours[name]) == str(theirs[name])
                for name in shared
            ):
                alike.append(config)
        return alike[0] if len(alike) == 1 else None

    def m_counts_rows(self, solutions: Iterable[Solution]) -> bool:
        """Whether the tiles show that a row-major table was read as it stood."""
        names = [_plain(self._tile[0])] if self._tile else ["blockm", "tilem", "bm"]
        return any(
            value == solution.tile[0] != solution.tile[1]
            for solution in solutions
            for name, value in solution.config.items()
            if _plain(name) in names and name != "tile_m"
        )
