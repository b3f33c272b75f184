"""Replaces parts of the interpreter while a program runs, and puts them back."""

import os
import random
import shutil
import sys
import tempfile
import time
import weakref
from collections.abc import Iterator
from contextlib import contextmanager
from types import ModuleType
from typing import Any

from hanoi_core.workshop import limits
from hanoi_core.workshop.run.clock import Clock
from hanoi_core.workshop.run.console import Console
from hanoi_core.workshop.run.keyboard import Keyboard
from hanoi_core.workshop.run.tracer import Tracer

SCRIPT_NAME = "programme.py"
SPARE_FRAMES = 1_000  # for the workshop's own calls, and the library's
_seed_generator = random.Random.seed


class MissingArgumentError(IndexError):
    """The program expects a command line, which the workshop does not have."""


class _CommandLine(list[str]):
    def __getitem__(self, index: Any) -> Any:
        try:
            return super().__getitem__(index)
        except IndexError as error:
            raise MissingArgumentError(*error.args) from None


class Surroundings:
    """The module `__main__`, the standard streams, the clock and the folder of one run."""

    def __init__(self, readings: list[float], console: Console, keyboard: Keyboard) -> None:
        self.main = ModuleType("__main__")
        self.main.__file__ = SCRIPT_NAME
        self.console, self.keyboard = console, keyboard
        self.clock = Clock(readings)
        self.seeds = int(self.clock.start * 1000)
        self.depth = limits.DEPTH
        self.folder = ""
        self.missing_modules: set[str] = set()

    def find_spec(self, name: str, path: object, target: object = None) -> None:
        """Note a module that no other finder of `sys.meta_path` has found."""
        if name != "readline":  # doctest tries it, and no library of the browser has it
            self.missing_modules.add(name.partition(".")[0])

    def isolate(self) -> None:
        """Call this before the program imports or opens anything. Most never do."""
        if not self.folder:
            self.folder = tempfile.mkdtemp()
            weakref.finalize(self, shutil.rmtree, self.folder, ignore_errors=True)
            os.chdir(self.folder)
            random.seed()

    @contextmanager
    def installed(self, tracer: Tracer) -> Iterator[None]:
        replacements = self._replacements(tracer)
        originals = [(owner, name, getattr(owner, name)) for owner, name, _ in replacements]
        main, folder, trace = sys.modules["__main__"], os.getcwd(), sys.gettrace()  # noqa: PTH109
        recursion_limit = sys.getrecursionlimit()
        sys.setrecursionlimit(limits.RAISED_DEPTH + SPARE_FRAMES)
        tracer.most_depth = self.depth
        for owner, name, value in replacements:
            setattr(owner, name, value)
        sys.modules["__main__"] = self.main
        os.chdir(self.folder or folder)
        sys.settrace(tracer.on_call)
        try:
            yield
        finally:
            sys.settrace(trace)
            for owner, name, value in originals:
                setattr(owner, name, value)
            sys.modules["__main__"] = main
            os.chdir(folder)
            sys.setrecursionlimit(recursion_limit)

    def _replacements(self, tracer: Tracer) -> list[tuple[object, str, object]]:
        def set_depth(limit: int) -> None:
            self.depth = tracer.most_depth = min(limit, limits.RAISED_DEPTH)

        def seed(generator: random.Random, a: Any = None, version: int = 2) -> None:
            self.seeds += 1
            _seed_generator(generator, self.seeds if a is None else a, version)

        in_sys = {
            **dict.fromkeys(("stdout", "stderr", "__stdout__", "__stderr__"), self.console),
            "stdin": self.keyboard,
            "argv": _CommandLine([SCRIPT_NAME]),
            "path": [*sys.path],
            "meta_path": [*sys.meta_path, self],
            "setrecursionlimit": set_depth,
            "getrecursionlimit": lambda: self.depth,
        }
        return [
            *((sys, name, value) for name, value in in_sys.items()),
            *((time, name, value) for name, value in self.clock.functions().items()),
            (random.Random, "seed", seed),
            (random, "seed", seed.__get__(vars(random)["_inst"])),
        ]
