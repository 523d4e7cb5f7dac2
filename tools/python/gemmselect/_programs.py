"""Runs the programs that come with the package.

A long job runs in one of them, and not through the C API, so that Ctrl-C stops it at once.
"""

import os
import signal
import subprocess
import sys
from collections import deque
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import NoReturn

from ._errors import Error, warn

_FOLDER = Path(__file__).parent / "bin"


def run(
    program: str,
    arguments: Iterable[str],
    *,
    progress: bool = False,
    reword: Callable[[str], str] = str,
) -> None:
    """Turns its warnings and its failure into Python's, and shows the rest if `progress`."""
    latest: deque[str] = deque(maxlen=20)
    with subprocess.Popen(
        [_FOLDER / program, *arguments],
        stdin=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        errors="replace",
        # A Python runner must find what this process can import.
        env={**os.environ, "PYTHONPATH": os.pathsep.join(path or "." for path in sys.path)},
        start_new_session=True,
    ) as process:
        assert process.stderr
        try:
            for line in process.stderr:
                line = reword(line.rstrip("\n"))
                if "warning: " in line:
                    warn(line.replace("warning: ", "", 1))
                    continue
                latest.append(line)
                if progress and "error: " not in line:
                    print(line, file=sys.stderr, flush=True)
        except BaseException:
            # The tuner then stops its runners, and leaves results that resume.
            process.send_signal(signal.SIGTERM)
            process.communicate()
            raise
    if process.returncode:
        # What led up to the error has been shown, if progress has.
        errors = [line for line in latest if progress and "error: " in line] or latest
        raise Error("\n".join(errors) or f"{program} ended with status {process.returncode}")


def _become(program: str) -> NoReturn:
    # Python ignores these, and a program would inherit that.
    for number in (signal.SIGPIPE, signal.SIGXFSZ):
        signal.signal(number, signal.SIG_DFL)
    os.execv(_FOLDER / program, [program, *sys.argv[1:]])


# What pip puts on the PATH.
gemm_opt = partial(_become, "gemm-opt")
gemm_select = partial(_become, "gemm-select")
gemm_translate = partial(_become, "gemm-translate")
gemm_tune = partial(_become, "gemm-tune")
