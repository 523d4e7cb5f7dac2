"""The functions of gemm-c/Logic.h."""

import ctypes
import os
from ctypes import POINTER, byref, c_char_p, c_double, c_int, c_int64, c_size_t, c_void_p
from enum import IntEnum
from functools import cache
from pathlib import Path
from typing import Any

from ._errors import Error


class Format(IntEnum):
    IR = 0
    C = 1
    PYTHON = 2
    LLVM = 3


class InputKind(IntEnum):
    RESULTS = 0
    SOLUTIONS = 1
    WORKLOAD = 2


class Score(ctypes.Structure):
    _fields_ = [
        *((name, c_double) for name in ("geomean", "fifth_percentile", "worst")),
        *((name, c_int64) for name in ("scored", "unmeasured", "illegal", "unanswered")),
    ]


_HANDLE, _ERROR, _OUT = c_void_p, c_void_p, POINTER(c_void_p)
_SIZE, _INTS = [c_int64] * 4, POINTER(c_int)

#: The result, and then the arguments.
_SIGNATURES: dict[str, list[Any]] = {
    "gemmErrorMessage": [c_char_p, _ERROR],
    "gemmErrorDestroy": [None, _ERROR],
    "gemmTextDestroy": [None, c_void_p],
    "gemmLogicLoad": [_ERROR, c_char_p, _OUT],
    "gemmLogicLoadBuffer": [_ERROR, c_char_p, c_char_p, c_size_t, c_char_p, _OUT],
    "gemmLogicDestroy": [None, _HANDLE],
    "gemmLogicLibraryCount": [c_int, _HANDLE],
    "gemmLogicDescribe": [_ERROR, _HANDLE, c_int, _OUT],
    "gemmLogicRank": [c_int, _HANDLE, c_int, *_SIZE, _INTS, c_int],
    "gemmLogicRouteLabelled": [
        *(_ERROR, _HANDLE, c_char_p, c_char_p, POINTER(c_char_p)),
        *(*_SIZE, _INTS, _INTS),
    ],
    "gemmLogicExplain": [_ERROR, _HANDLE, c_int, *_SIZE, _OUT],
    "gemmLogicEvaluate": [_ERROR, _HANDLE, c_int, _HANDLE, POINTER(Score)],
    "gemmLogicEmit": [_ERROR, _HANDLE, c_int, c_char_p],
    "gemmLogicEmitText": [_ERROR, _HANDLE, c_int, _OUT],
    "gemmResultsCreate": [_HANDLE],
    "gemmResultsDestroy": [None, _HANDLE],
    "gemmResultsAddFile": [_ERROR, _HANDLE, c_int, c_char_p],
    "gemmResultsSetOption": [_ERROR, _HANDLE, c_char_p, c_char_p],
    "gemmResultsNotes": [c_char_p, _HANDLE],
}


@cache
def c() -> ctypes.CDLL:
    library = ctypes.CDLL(str(Path(__file__).parent / "lib" / "libGemmC.so"))
    for name, (result, *arguments) in _SIGNATURES.items():
        function = getattr(library, name)
        function.restype, function.argtypes = result, arguments
    return library


def check(error: int | None) -> None:
    if error:
        message = os.fsdecode(c().gemmErrorMessage(error))
        c().gemmErrorDestroy(error)
        raise Error(message)


def text_from(function: Any, *arguments: object) -> str:
    """Calls a function whose last argument receives text."""
    text = c_void_p()
    check(function(*arguments, byref(text)))
    try:
        return os.fsdecode(ctypes.string_at(text))
    finally:
        c().gemmTextDestroy(text)
