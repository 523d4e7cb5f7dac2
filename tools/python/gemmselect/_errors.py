"""What goes wrong, and what the user should hear of."""

import inspect
import warnings


class Error(Exception):
    """Bad input or a failed job. The message has the file and line, where there are any."""


class GemmSelectWarning(UserWarning):
    """The job went on, but its result may not be what was meant."""


def warn(message: str) -> None:
    """Points at the user's own line."""
    frame, level = inspect.currentframe(), 1
    while frame and frame.f_globals.get("__package__") in (__package__, f"{__package__}.triton"):
        frame, level = frame.f_back, level + 1
    warnings.warn(message, GemmSelectWarning, stacklevel=level)
