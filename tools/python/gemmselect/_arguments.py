"""Python's values as the programs' files and flags."""

import os
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Protocol, runtime_checkable

from . import _programs

StrPath = str | os.PathLike[str]


@runtime_checkable
class DataFrame(Protocol):
    """Of pandas or Polars."""

    @property
    def columns(self) -> Any: ...


Table = StrPath | DataFrame
Tables = Table | Sequence[Table]

_TABLE_OPTIONS = ("solutions", "workload", "prior", "baseline", "results")


class Scratch:
    """A folder for the files of one job."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._frames: list[str] = []

    def paths_of(self, tables: Tables) -> list[str]:
        if isinstance(tables, (str, os.PathLike)):
            path = os.fspath(tables)
            return [os.path.abspath(path) if path.startswith("-") else path]
        if isinstance(tables, DataFrame):
            return [self._write(tables)]
        if isinstance(tables, (list, tuple)):
            return [path for table in tables for path in self.paths_of(table)]
        raise TypeError(f"expected a path, a data frame or a list of them, not {type(tables)}")

    def _write(self, frame: Any) -> str:
        path = str(self.folder / f"frame{len(self._frames) + 1}.csv")
        self._frames.append(path)
        if hasattr(frame, "write_csv"):
            frame.write_csv(path)
        else:
            # After a groupby or a pivot, the index holds the sizes.
            frame.to_csv(path, index=any(frame.index.names))
        return path

    def options(self, keywords: Mapping[str, Any]) -> Iterator[tuple[str, str]]:
        """A list or a dictionary repeats its option, and None or False leaves it out."""
        for keyword, value in keywords.items():
            if value is None or value is False:
                continue
            if keyword in _TABLE_OPTIONS:
                values = self.paths_of(value)
            elif isinstance(value, Mapping):
                values = [f"{name}={item}" for name, item in value.items()]
            elif isinstance(value, (list, tuple)):
                values = [str(item) for item in value]
            else:
                values = ["" if value is True else str(value)]
            yield from ((keyword.replace("_", "-"), each) for each in values)

    def flags(self, keywords: Mapping[str, Any]) -> list[str]:
        return [f"--{name}" + (value and f"={value}") for name, value in self.options(keywords)]

    def reword(self, message: str) -> str:
        for number, path in enumerate(self._frames, 1):
            message = message.replace(path, f"<data frame {number}>")
        return message

    def run(self, program: str, *arguments: StrPath, progress: bool = False) -> None:
        words = [os.fspath(each) for each in arguments]
        _programs.run(program, words, progress=progress, reword=self.reword)


@contextmanager
def scratch_folder() -> Iterator[Scratch]:
    with tempfile.TemporaryDirectory(prefix="gemmselect-") as folder:
        yield Scratch(Path(folder))
