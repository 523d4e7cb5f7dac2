"""Runs the examples of a page of the manual, in the current folder.

A comment on the line above a code block says what the block is:

    <!-- file: NAME -->   a file to write
    <!-- from: PATH -->   part of a file, whose path starts from the page

In a `console` block each `$` line is run, and must print the lines below it, in
order and as whole words: `small` is not met by `smaller`, nor `0.7` by `0.75`.
`...` stands for any text. The amount of white space does not count.
"""

import re
import subprocess
import sys
from pathlib import Path

BLOCK = re.compile(r"^(?:<!-- (\w+): (\S+) -->\n)?```(\w*)\n(.*?)^```$", re.M | re.S)
COMMAND = re.compile(r"^\$ ((?:.*\\\n)*.*)\n((?:(?!\$ ).*\n)*)", re.M)
WORD = re.compile(r"\w+(?:\.\w+)*|\S")


def words_of(text: str) -> str:
    """Each word or mark between spaces of its own, so that only whole ones match."""
    return "".join(f" {word} " for word in WORD.findall(text))


def require(expected: str, actual: str, source: str) -> None:
    rest = words_of(actual)
    for part in re.split(r"\n|\.\.\.", expected):
        wanted = words_of(part)
        if wanted not in rest:
            sys.exit(f"expected {part!r} from {source}, got:\n{actual}")
        rest = rest[rest.index(wanted) + len(wanted) :]


def run(command: str, expected: str) -> None:
    result = subprocess.run(
        ["bash", "-o", "pipefail", "-c", command],
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )
    if result.returncode != 0:
        sys.exit(f"{command} failed:\n{result.stdout}")
    require(expected, result.stdout, command)


def main(page: Path) -> None:
    commands = 0
    for kind, name, language, text in BLOCK.findall(page.read_text()):
        if kind == "file":
            Path(name).parent.mkdir(parents=True, exist_ok=True)
            Path(name).write_text(text)
        elif kind == "from":
            require(text, (page.parent / name).read_text(), name)
        elif language == "console":
            for command, expected in COMMAND.findall(text):
                run(command, expected)
                commands += 1
    if commands == 0:
        sys.exit(f"{page} has no command to run")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
