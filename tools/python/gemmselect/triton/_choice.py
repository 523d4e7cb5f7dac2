"""Chooses configs by rules, and says when the rules do not fit."""

import operator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from .._errors import warn
from .._library import Library
from .._rules import Rules, load
from ._call import SOURCE_LABEL, Axes, Call, Size
from ._configs import Configs


@dataclass
class _Route:
    rules: Rules
    library: int
    #: For each of its solutions, the user's config or None.
    configs: list[Any]
    m_counts_rows: bool

    def rank(self, size: Size, count: int) -> list[Any]:
        rows, columns, depth, batch = map(operator.index, size)
        m, n = (rows, columns) if self.m_counts_rows else (columns, rows)
        lacking = sum(config is None for config in self.configs)
        numbers = self.rules._rank(self.library, (m, n, depth, batch), count + lacking)
        return [self.configs[each] for each in numbers if self.configs[each] is not None][:count]


class Chooser:
    def __init__(
        self,
        kernel: str,
        source: str,
        axes: Axes,
        configs: Configs,
        rules: Path | Rules,
        accept_stale: bool,
    ) -> None:
        self._kernel, self._source, self._axes, self._configs = kernel, source, axes, configs
        self._accept_stale = accept_stale
        self._where = str(rules) if isinstance(rules, Path) else "the given rules"
        self.rules = rules if isinstance(rules, Rules) else load(rules) if rules.exists() else None
        self._routes: dict[tuple[Any, ...], _Route | None] = {}
        self._said: set[str] = set()

    def rank(self, call: Call, count: int) -> list[Any]:
        route = self._route(call)
        ranked = route.rank(call.size, count) if route else []
        if route and not ranked and min(call.size) > 0:
            self._say(f"{self._where} has no config for some sizes, so the default serves there")
        return ranked or [self._configs.default]

    def short_list(self, call: Call, count: int) -> list[Any]:
        """The ranking may end early, and then other kept configs that are always correct follow."""
        listed = self.rank(call, count)
        for config in self.reachable(call):
            if all(config is not each for each in listed) and self._configs.is_unlimited(config):
                listed.append(config)
        return listed[:count]

    def reachable(self, call: Call) -> list[Any]:
        """The configs that may serve calls like this one, at any size."""
        route = self._route(call)
        return [each for each in route.configs if each] if route else [self._configs.default]

    def _say(self, message: str) -> None:
        if message not in self._said:
            self._said.add(message)
            warn(f"{self._kernel}: {message}")

    def _route(self, call: Call) -> _Route | None:
        kind = (call.dtype, call.device, call.labels)
        if kind not in self._routes:
            self._routes[kind] = self._find_route(call)
        return self._routes[kind]

    def _find_route(self, call: Call) -> _Route | None:
        advice = f"so it runs its default config, which may be slow. Call {self._kernel}.tune(...)"
        if not self.rules:
            self._say(f"there are no rules in {self._where}, {advice}")
            return None
        labels, libraries = self._axes.labels_of(call), self.rules.libraries
        suited = [each for each in libraries if _suits(each, call.element, labels)]
        if not suited:
            wanted = " with ".join([call.element, *(f"{k}={v}" for k, v in labels.items())])
            offered = ", ".join(sorted({each.type for each in libraries}))
            self._say(f"the rules in {self._where} ({offered}) are not for {wanted}, {advice}")
            return None

        faults = [self._faults_of(each, call, labels) for each in suited]
        best = min(range(len(suited)), key=lambda at: [len(some) for some in faults[at]])
        library, (stale, unknown) = suited[best], faults[best]
        if stale:
            outcome = "and are used as accept_stale asks" if self._accept_stale else advice
            self._say(f"the rules in {self._where} are for {' and '.join(stale)}, {outcome}")
            if not self._accept_stale:
                return None
        elif unknown:
            self._say(f"using the rules in {self._where}, which state no {' or '.join(unknown)}")

        configs = [self._configs.find(solution) for solution in library.solutions]
        if lacking := [one.name for one, own in zip(library.solutions, configs) if own is None]:
            self._say(
                f"{len(lacking)} of the {len(configs)} solutions in {self._where} match no single "
                f"config, such as {lacking[0]!r}, so the next best serve"
            )
        is_unturned = not library.row_major and self._configs.m_counts_rows(library.solutions)
        return _Route(self.rules, libraries.index(library), configs, is_unturned)

    def _faults_of(
        self, library: Library, call: Call, labels: dict[str, str]
    ) -> tuple[list[str], list[str]]:
        """What the library contradicts, and what it leaves unsaid."""
        stale, unknown = [], []
        if not library.device:
            unknown.append("device")
        elif library.device.replace("_", " ") != call.device_name.replace("_", " "):
            stale.append(f"{library.device}, not {call.device_name}")
        if SOURCE_LABEL not in library.labels:
            unknown.append("kernel source")
        elif library.labels[SOURCE_LABEL] != self._source:
            stale.append("another version of the kernel")
        stated = {name.lower() for name in library.labels}
        return stale, unknown + [name for name in labels if name.lower() not in stated]


def _suits(library: Library, element: str, labels: dict[str, str]) -> bool:
    ours = {name.lower(): value for name, value in labels.items()}
    return library.type.rpartition("_")[0] == element and all(
        ours.get(name.lower()) == value
        for name, value in library.labels.items()
        if name not in (SOURCE_LABEL, "type")
    )
