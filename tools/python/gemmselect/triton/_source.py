"""A kernel's source: to tell its versions apart, and to send it to another process."""

import ast
import hashlib
import inspect
import linecache
import pkgutil
import sys
import textwrap
from collections.abc import Iterator
from types import FunctionType, ModuleType
from typing import Any

import cloudpickle
import triton

_JIT_OPTIONS = ("do_not_specialize", "do_not_specialize_on_alignment", "debug", "noinline")


def python_function_of(kernel: Any) -> FunctionType:
    """Looks through Triton's decorators."""
    while not isinstance(kernel, FunctionType):
        kernel = kernel.fn
    return kernel


def _is_jitted(value: object) -> bool:
    # The second stands in for the first in the interpreter.
    return any(
        kind.__name__ in ("JITFunction", "InterpretedFunction") for kind in type(value).__mro__
    )


def _tree_of(function: FunctionType) -> ast.FunctionDef:
    tree = ast.parse(textwrap.dedent(inspect.getsource(function))).body[0]
    assert isinstance(tree, ast.FunctionDef)
    tree.decorator_list = []
    return tree


def _texts_of(function: FunctionType, seen: set[FunctionType]) -> Iterator[str]:
    if function in seen or function.__module__.partition(".")[0] == "triton":
        return
    seen.add(function)
    tree = _tree_of(function)
    tree.body = tree.body[ast.get_docstring(tree) is not None :]
    # Versions of Python differ in where they print brackets and spaces.
    for node in ast.walk(tree):
        yield type(node).__name__
        yield from (
            repr(value)
            for field, value in ast.iter_fields(node)
            if field in ("id", "arg", "attr", "value") and not isinstance(value, ast.AST)
        )

    cells = (cell.cell_contents for cell in function.__closure__ or ())
    names = function.__code__.co_names
    used = [*cells, *(function.__globals__.get(name) for name in names)]
    for module in [each for each in used if isinstance(each, ModuleType)]:
        used += [vars(module).get(name) for name in names]
    for value in used:
        if _is_jitted(value):
            yield from _texts_of(python_function_of(value), seen)
        elif isinstance(value, triton.language.constexpr):
            yield str(value.value)


def source_hash(kernel: Any) -> str:
    """Changes with the code of the kernel and of what it calls, but not with comments or layout."""
    texts = _texts_of(python_function_of(kernel), set())
    return "v" + hashlib.sha256("\n".join(texts).encode()).hexdigest()[:10]


def _jit_again(
    function: FunctionType, lines: list[str], annotations: dict[str, Any], options: dict[str, Any]
) -> Any:
    # A notebook's cell has no file to read.
    file = function.__code__.co_filename
    linecache.cache[file] = (0, None, lines, file)
    function.__globals__.update(annotations)
    return triton.jit(function, **options)


class KernelPickler(cloudpickle.Pickler):  # type: ignore[misc]
    """Sends a jitted function without what it has compiled."""

    def reducer_override(self, value: Any) -> Any:
        if not _is_jitted(value):
            return super().reducer_override(value)
        function = python_function_of(value)
        module, name = function.__module__, function.__name__
        if module != "__main__" and getattr(sys.modules.get(module), name, None) is value:
            return pkgutil.resolve_name, (f"{module}:{name}",)
        # Triton looks up names in the signature too, which the bytecode does not mention.
        annotations = {
            node.id: function.__globals__[node.id]
            for node in ast.walk(_tree_of(function).args)
            if isinstance(node, ast.Name) and node.id in function.__globals__
        }
        options = {name: getattr(value, name, None) for name in _JIT_OPTIONS}
        lines = linecache.getlines(function.__code__.co_filename)
        return _jit_again, (function, lines, annotations, options)
