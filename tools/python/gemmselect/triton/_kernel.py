"""The decorated kernel."""

import inspect
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property, partial
from math import prod
from pathlib import Path
from typing import Any

import torch
import triton

from .._arguments import StrPath, scratch_folder
from .._fit import fit
from .._rules import Rules
from .._tune import measure, sizes_file
from . import _sizes
from ._call import ELEMENT_NAMES, SOURCE_LABEL, Arguments, Axes, Call, Size
from ._choice import Chooser
from ._configs import Configs
from ._launch import Catcher, Caught, Example, Hooks, Launch, wanted
from ._runner import KernelRunner
from ._source import KernelPickler, python_function_of, source_hash

_MOST_REMEMBERED = 1 << 16


class Kernel:
    """Launches as any Triton kernel does: `kernel[grid](arguments...)`."""

    def __init__(
        self,
        fn: Any,
        axes: Axes,
        configs: Configs,
        hooks: Hooks,
        rules: StrPath | Rules | None,
        accept_stale: bool,
    ) -> None:
        if not hasattr(fn, "arg_names"):
            raise TypeError("put @gemmselect.triton.autotune above @triton.jit")
        function = python_function_of(fn)
        # These four are named as in Triton's autotuner.
        self.fn, self.arg_names = fn, fn.arg_names
        self.configs = list(configs.by_name.values())
        self.best_config = None
        self.__name__, self.__doc__ = function.__name__, function.__doc__
        axes.check(self.__name__, self.arg_names)
        for name in {*hooks.reset_to_zero, *hooks.restore_value} - {*self.arg_names}:
            raise ValueError(f"{self.__name__} has no argument {name!r} to reset or restore")

        self._axes, self._configs, self._hooks = axes, configs, hooks
        rules = rules or f"{self.__name__}.mlir"
        self._rules = rules if isinstance(rules, Rules) else Path(rules).absolute()
        self._accept_stale = accept_stale
        declared = inspect.signature(function).parameters.values()
        self._defaults = {one.name: one.default for one in declared if one.default is not one.empty}
        self._choices: dict[Call, tuple[Any, Arguments]] = {}

    def __getstate__(self) -> dict[str, Any]:
        state = vars(self) | {"_source": self._source, "_choices": {}}
        state.pop("_chooser", None)
        return state

    @cached_property
    def _source(self) -> str:
        # Not before the first launch, since the kernel may call what is defined below it.
        return source_hash(self.fn)

    @cached_property
    def _chooser(self) -> Chooser:
        return Chooser(
            self.__name__, self._source, self._axes, self._configs, self._rules, self._accept_stale
        )

    @property
    def rules(self) -> Rules | None:
        return self._chooser.rules

    def __getitem__(self, grid: Any) -> Callable[..., Any]:
        return partial(self.run, grid=grid, warmup=False)

    def _by_name(self, positional: Sequence[Any], keywords: Arguments) -> Arguments:
        arguments = dict(zip(self.arg_names, positional), **keywords)
        for name, value in self._defaults.items():
            arguments.setdefault(name, value)
        return arguments

    def run(self, *args: Any, grid: Any, warmup: bool, **kwargs: Any) -> Any:
        if torch.compiler.is_dynamo_compiling():
            return _launch_from_a_torch_library_custom_op(self, args, grid, warmup, kwargs)
        arguments = self._by_name(args, kwargs)
        call = self._axes.call_of(arguments)
        if wanted.get() and wanted.get() == (self.__name__, self._source):
            raise Caught(Launch(self.fn, grid, args, kwargs, arguments, call))
        config, parameters = self._choices.get(call) or self._choose(call, arguments)
        self.best_config = config
        if config.pre_hook:
            config.pre_hook(arguments | parameters)
        return self.fn.run(*args, grid=grid, warmup=warmup, **kwargs, **parameters)

    def _choose(self, call: Call, arguments: Arguments) -> tuple[Any, Arguments]:
        config = self._chooser.rank(call, 1)[0]
        choice = config, config.all_kwargs()
        if len(self._choices) >= _MOST_REMEMBERED:
            self._choices.clear()
        self._choices[call] = choice
        # Triton does so at the first launch of each size, and callers may count on it.
        self._hooks.reset(arguments | choice[1], reset_only=True)
        return choice

    def short_list(self, count: int = 3) -> dict[str, Callable[..., list[Any]]]:
        """A `prune_configs_by`, with which `@triton.autotune` times only the rules' best."""

        def prune(configs: list[Any], named: Arguments, **keywords: Any) -> list[Any]:
            call = self._axes.call_of(self._by_name((), named | keywords))
            return self._chooser.short_list(call, count)

        return {"early_config_prune": prune}

    def warmup(self, *args: Any, grid: Any, **kwargs: Any) -> list[Any]:
        """As in Triton: compiles, for such arguments, each config that the rules hold."""
        args = tuple(map(triton.MockTensor.wrap_dtype, args))
        call = self._axes.call_of(self._by_name(args, kwargs))
        return [
            self.fn.run(*args, grid=grid, warmup=True, **kwargs, **config.all_kwargs())
            for config in self._chooser.reachable(call)
        ]

    def _catcher(self, example: Example) -> Catcher:
        return Catcher(example, self.__name__, self._source, self._axes.has_batch)

    def warm_up(
        self,
        example: Example,
        *,
        layers: _sizes.Layers = (),
        tokens: _sizes.Tokens = (1, 8192),
        sizes: Iterable[Sequence[int]] = (),
    ) -> list[Any]:
        """Runs every variant of every config that these sizes reach, so that none compiles later.

        The arguments are those of `tune`. Gives the configs.
        """
        every = _required([*_sizes.every_size(layers, tokens), *_sizes.with_batches(sizes)])
        catcher = self._catcher(example)
        call = catcher.catch(min(every, key=prod)).call
        reached: dict[object, tuple[Any, Size]] = {}
        for size in every:
            config = self._chooser.rank(call._replace(size=size), 1)[0]
            reached.setdefault((id(config), size[1:3], _sizes.variant_of(size)), (config, size))
        for _, size in reached.values():
            example(*catcher.extents(size))
        return list({id(config): config for config, _ in reached.values()}.values())

    def tune(
        self,
        example: Example,
        *,
        layers: _sizes.Layers = (),
        tokens: _sizes.Tokens = (1, 8192),
        sizes: Iterable[Sequence[int]] = (),
        seconds: float | None = None,
        trials: int | None = None,
        reference: Callable[..., Mapping[str, Any]] | None = None,
        outputs: Sequence[str] | None = None,
        tolerance: float = 0.01,
        layout: str = "TN",
        compile_first: bool = True,
        progress: bool = True,
        fit_options: Mapping[str, Any] | None = None,
        **options: Any,
    ) -> Rules:
        """Measures, then saves and adopts new rules. Another call adds to the same trials.

        Args:
            example: Takes rows, columns, depth and any batch. It makes random inputs of that size
                and launches the kernel, usually through your own wrapper. Its type and labels are
                the ones that are tuned. It runs in other processes.
            layers: (columns, depth) pairs, which for a linear layer is its weight's shape.
            tokens: The rows of those layers: a (least, most) tuple, or a list of counts.
            sizes: Any other (rows, columns, depth) or (rows, columns, depth, batch).
            seconds, trials: When to stop. With neither, after 60 seconds.
            reference: Takes the kernel's arguments as keywords, and gives each output by name.
                Without it, the outputs that two configs agree on are the standard.
            outputs: Without a reference, the tensors to compare. By default all that are written.
            tolerance: The largest error, as a share of the output's norm.
            layout: Recorded in the results. A linear layer's is "TN".
            compile_first: Compile all configs before the clock starts. With False, only as many
                are compiled as pay, which suits many hundreds.
            fit_options: Keywords for `gemmselect.fit`.
            options: Any other flag of `gemm-tune`, such as `jobs` or `prior`.
        """
        if isinstance(self._rules, Rules):
            raise ValueError("to tune, give the decorator a path as its rules")
        chosen = _required([*_sizes.sample_sizes(layers, tokens), *_sizes.with_batches(sizes)])
        catcher = self._catcher(example)
        # A mistake in the user's functions shows best here, with its traceback.
        launch = catcher.catch(min(chosen, key=prod))
        _check_outputs(launch.arguments, reference, outputs)
        call = launch.call
        del launch

        labels = self._axes.labels_of(call) | {SOURCE_LABEL: self._source}
        element = call.element
        if element not in ELEMENT_NAMES.values():
            element, labels["type"] = "f32", element
        description = self._configs.describe() | {"row_major": True, "load": True}
        description |= {"device": call.device_name, "compute_units": call.compute_units}
        description |= {"version": self._source, "driver": f"Triton {triton.__version__}"}

        folder = self._rules.with_suffix(".results")
        folder.mkdir(parents=True, exist_ok=True)
        device = re.sub(r"\W+", "_", call.device_name)
        with scratch_folder() as scratch:
            (suspects := scratch.folder / "suspects").mkdir()
            variants = _sizes.one_of_each_variant(chosen)
            runner = KernelRunner(
                *(description, catcher, self._configs, self._hooks, call.device, variants),
                *(reference, outputs, tolerance, suspects),
            )
            options |= dict(sizes=sizes_file(chosen, scratch), row_major=True, label=labels)
            options |= dict(type=f"{element}_{layout}", compile_first=compile_first, trials=trials)
            options["time_limit"] = 60 if seconds is None and trials is None else seconds
            results = folder / f"{device}-{self._source}.csv"
            measure(runner, scratch, results, options, progress, KernelPickler)

        usual: dict[str, Any] = dict(name=self.__name__, row_major_calls=True, progress=progress)
        usual["prior"] = options.get("prior")
        usual["allow_gaps"] = all(self._configs.requirements.values())
        rules = fit(sorted(folder.glob(f"*-{self._source}.csv")), **usual | dict(fit_options or {}))
        rules.save(self._rules)
        vars(self).pop("_chooser", None)
        self._choices.clear()
        return rules


def _required(sizes: list[Size]) -> list[Size]:
    if not sizes:
        raise ValueError("give layers=[(columns, depth)] or sizes=[(rows, columns, depth)]")
    return sizes


def _check_outputs(
    arguments: Arguments,
    reference: Callable[..., Mapping[str, Any]] | None,
    outputs: Sequence[str] | None,
) -> None:
    given = reference(**arguments) if reference else dict.fromkeys(outputs or ())
    if not isinstance(given, Mapping):
        raise TypeError('the reference must give its outputs by name, as in {"C": A @ B}')
    for name in given.keys() - arguments.keys():
        raise ValueError(f"the kernel has no argument {name!r} to compare")


# Tracing a choice would compile the graph anew for each size. With fullgraph=True, PyTorch's
# refusal quotes this name.
def _launch_from_a_torch_library_custom_op(
    kernel: Kernel, args: tuple[Any, ...], grid: Any, warmup: bool, kwargs: Arguments
) -> Any:
    return kernel.run(*args, grid=grid, warmup=warmup, **kwargs)


_launch_from_a_torch_library_custom_op = torch.compiler.disable(
    _launch_from_a_torch_library_custom_op
)
