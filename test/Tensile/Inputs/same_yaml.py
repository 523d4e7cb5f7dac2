"""Fails unless two YAML files, or folders of them, load as equal data and types."""

import re
import sys
from pathlib import Path

import yaml


def load(path: Path) -> object:
    with path.open("rb") as file:
        return yaml.load(file, getattr(yaml, "CSafeLoader", yaml.SafeLoader))


def difference(old: object, new: object, where: str) -> str | None:
    """The first place where the two differ. To Python alone, True equals 1."""
    if isinstance(old, dict) and isinstance(new, dict):
        if set(map(repr, old)) != set(map(repr, new)):
            return f"{where}: the keys {old.keys() ^ new.keys()} differ"
        parts = [(key, old[key], new[key]) for key in old]
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        parts = list(zip(range(len(old)), old, new))
    elif type(old) is type(new) and old == new:
        return None
    else:
        return f"{where}: {old!r:.200} became {new!r:.200}"
    found = (difference(a, b, f"{where}/{key}") for key, a, b in parts)
    return next(filter(None, found), None)


def main() -> None:
    old, new = map(Path, sys.argv[1:])
    pairs = [(old, new)]
    if old.is_dir():
        # An export names its files as identifiers.
        pairs = [
            (path, new / (re.sub(r"\W", "_", path.stem) + ".yaml"))
            for path in sorted(old.glob("*.yaml"))
        ]
    for before, after in pairs:
        if fault := difference(load(before), load(after), before.name):
            sys.exit(fault)
    print(f"{len(pairs)} equal")


main()
