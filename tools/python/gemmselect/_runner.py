"""The runner protocol, for a runner that is a Python object.

gemm-tune starts a process that calls `serve`, which unpickles the runner. So a kernel that crashes
or hangs takes only that process with it.
"""

import json
import os
import pickle
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Any

Message = dict[str, Any]


@dataclass
class Runner:
    """Each method answers the request of its name."""

    description: Message

    def describe(self, request: Message) -> Message:
        return {"protocol": 1, **self.description}

    def prepare(self, request: Message) -> Message:
        return {}

    def load(self, request: Message) -> Message:
        return {}

    def time(self, request: Message) -> Message:
        raise NotImplementedError


def summary_of(error: BaseException) -> str:
    """One line. A compiler's message quotes the source first, so its end is kept."""
    text = " ".join(str(error).split())
    if error.__cause__:
        return summary_of(error.__cause__)
    return f"{type(error).__name__}: {text if len(text) < 300 else '...' + text[-300:]}"


def serve() -> None:
    # Whatever the user's code prints must not be taken for a reply.
    replies = os.fdopen(os.dup(sys.stdout.fileno()), "w")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    runner = pickle.loads(Path(sys.argv[1]).read_bytes())
    for line in sys.stdin:
        request, reply = json.loads(line), {}
        if request["request"] in ("describe", "prepare", "load", "time"):
            try:
                reply = getattr(runner, request["request"])(request)
            except Exception as error:
                reply = {"skip" if request["request"] == "load" else "failure": summary_of(error)}
        print(json.dumps(reply), file=replies, flush=True)
