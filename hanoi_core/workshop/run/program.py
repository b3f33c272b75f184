"""Runs a pupil's program. This is the only module of the project that calls `exec`."""

import builtins
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from time import time
from types import CodeType, GeneratorType
from typing import Any

from hanoi_core.workshop import limits
from hanoi_core.workshop.run.compiling import HALT_CLASS, compile_tree, parse, resized
from hanoi_core.workshop.run.console import Console
from hanoi_core.workshop.run.depth import Recursions
from hanoi_core.workshop.run.keyboard import Keyboard, Question
from hanoi_core.workshop.run.lists import ListWatcher
from hanoi_core.workshop.run.outline import outline
from hanoi_core.workshop.run.questions import Questions
from hanoi_core.workshop.run.recording import LIMITS, Cause, Claim, Recording
from hanoi_core.workshop.run.session import QuestionForPupil, Session
from hanoi_core.workshop.run.surroundings import MissingArgumentError, Surroundings
from hanoi_core.workshop.run.tracer import Halt, Tracer
from hanoi_core.workshop.run.values import copy_exception, copy_global, copy_result, safe_text
from hanoi_core.workshop.run.windows import REFUSED, STAND_INS, import_stand_in
from hanoi_core.workshop.run.windows.stand_in import Desktop

COMPILE_ERRORS = (SyntaxError, ValueError, RecursionError, MemoryError)


class Program:
    """Raises what `compile` raises if the text is not Python."""

    def __init__(self, source: str, session: Session | None = None) -> None:
        tree = parse(source)
        self.outline, self.recursions = outline(tree), Recursions(tree)
        self.code = compile_tree(tree)
        self.source, self.questions = source, Questions(tree, source)
        self.session = session or Session()
        self.deadline = time() + limits.SECONDS
        self.watches_stacks = True
        self.first_size: int | None = None
        self.known_replies: dict[Question, str] = {}

    def with_source(self, source: str) -> "Program":
        """Another text in the same session, for an exercise, whose stacks need no watching."""
        program = Program(source, self.session)
        program.watches_stacks = False
        return program

    def allow(self, seconds: float) -> None:
        """Give it this long from now."""
        self.deadline = time() + seconds
        self.session.on_time_left(seconds)

    def run(self, discs: int, instead_of: int | None = None) -> Recording:
        """Run it from the top, in a new namespace. `discs` answers "how many discs?".

        It also replaces the number `instead_of` wherever the text has it.
        The first run raises QuestionForPupil if it needs a reply and there is somebody to ask.
        """
        if instead_of is not None:
            tree = resized(parse(self.source), instead_of, discs)
            size = outline(tree).size
            return self._run(discs, compile_tree(tree))._replace(size_declared=size)
        if self.first_size is not None:
            return self._run(discs)
        self.first_size = discs
        recording = self._run(discs)
        if self._has_refused_size(recording):
            self.session.dialogue["asksSize"], self.session.exit_message = True, ""
            recording = self._run(discs)
        failure = recording.failure
        if failure and failure.cause == Cause.UNANSWERED_INPUT and self.session.can_ask:
            raise QuestionForPupil(recording)
        if failure and failure.cause in LIMITS:
            self.deadline = max(self.deadline, time() + limits.SPARE_SECONDS)
        self.known_replies = self.keyboard.asked_once()
        return recording

    def test(self, script: str, **variables: object) -> Recording:
        """Run a judge's script among the names that `run` left. It may set `_result`."""

        def run_script() -> object:
            exec(script, self.namespace, variables)
            result = variables.get("_result")
            return list(result) if isinstance(result, GeneratorType) else result

        return self._record(run_script)

    def _run(self, discs: int, code: CodeType | None = None) -> Recording:
        dialogue = self.session.dialogue
        self.console = Console()
        self.keyboard = Keyboard(
            self.console,
            self.questions,
            None if dialogue["asksSize"] else discs,
            *((dialogue["replies"], {}) if discs == self.first_size else ([], self.known_replies)),
        )
        self.desktop = Desktop(self.keyboard.input)
        self.surroundings = Surroundings(self.session, self.console, self.keyboard)
        self.namespace = vars(self.surroundings.main)
        self.namespace["__builtins__"] = vars(builtins) | {
            "deplacer": self._provided_deplacer(),
            "input": self.keyboard.input,
            "open": self._open,
            "exit": sys.exit,
            "quit": sys.exit,
            "__import__": self._import,
            HALT_CLASS: self._halt_class,
        }
        self.replies_used = 0
        recording = self._record(lambda: exec(code or self.code, self.namespace))
        self.replies_used = len(self.keyboard.typed)
        return recording

    def _has_refused_size(self, recording: Recording) -> bool:
        """Whether the menu's number made it stop before it had begun to solve anything."""
        classes = set(recording.failure.classes if recording.failure else ())
        is_refusal = classes & {"ValueError", "AssertionError"} or self.session.exit_message
        calls_since = len(recording.calls) - self.keyboard.calls_before_size
        has_begun = recording.has_recursed or recording.claims or calls_since > 2
        return recording.size_given is not None and bool(is_refusal) and not has_begun

    def _record(self, action: Callable[[], object]) -> Recording:
        self.tracer = tracer = Tracer(
            self.outline, self.recursions, self.deadline, self.watches_stacks
        )
        self.console.clear(tracer)
        self.keyboard.clear(self.replies_used)
        self.claims: list[Claim] = []
        result, error = None, None
        with self.surroundings.installed(tracer):
            try:
                result = action()
            except BaseException as raised:
                error = raised.with_traceback(None)
            with suppress(BaseException):
                sys.stdout.flush()  # the program may have put a wrapper of its own there
        if isinstance(error, MemoryError):  # free enough memory to write the verdict
            self.session.needs_restart, tracer.lists, tracer.stacks = True, ListWatcher(), None
            self.namespace.clear()
        if isinstance(error, SystemExit):
            self._show_exit_message(error.code)
        elif isinstance(error, MissingArgumentError):
            self.session.lacks_arguments = True
        elif error is not None and not tracer.failure:
            tracer.failure = copy_exception(error, tracer.raised_at)
        self.session.waits_for_clicks |= self.desktop.waits_for_clicks
        self.session.is_reading_to_end = self.keyboard.is_reading_to_end
        is_cut_short = tracer.failure and tracer.failure.cause in LIMITS
        stacks = tracer.stacks.log if tracer.stacks and not is_cut_short else None
        return Recording(
            calls=tuple(tracer.calls),
            lines=self.console.finish(),
            claims=tuple(self.claims),
            lists=() if is_cut_short else tracer.lists.copy(tracer.calls, result),
            answers=tuple(self.keyboard.answers),
            size_given=self.keyboard.size_given,
            size_declared=self.outline.size,
            names=tuple(copy_global(*pair) for pair in list(self.namespace.items())),
            result=copy_result(result),
            failure=tracer.failure,
            has_recursed=tracer.has_recursed,
            returns=() if self.claims else tuple(tracer.returns.ends.values()),
            stack_paths=tuple(stacks.paths if stacks else ()),
            snapshots=tuple(stacks.snapshots if stacks else ()),
            lines_run=tracer.lines_run,
        )

    def _show_exit_message(self, code: object) -> None:
        if code is not None and not isinstance(code, int):
            self.session.exit_message = safe_text(lambda: str(code))[:1000]
            with suppress(Halt):
                self.console.finish()
                self.console.echo(self.session.exit_message)

    def _provided_deplacer(self) -> Callable[[object, object], None]:
        def deplacer(depart: object, arrivee: object) -> None:
            if not (isinstance(depart, str | int) and isinstance(arrivee, str | int)):
                self.tracer.halt(Cause.NOT_A_PEG_NAME)
            if len(self.claims) >= limits.MOVES:
                self.tracer.halt(Cause.TOO_MANY_MOVES)
            text = f"deplacer({depart!r}, {arrivee!r})"
            self.claims.append(Claim(str(depart), str(arrivee), self.tracer.origin(), text))

        deplacer.__qualname__ = "deplacer"  # as Python's own messages will name it
        return deplacer

    def _halt_class(self) -> type[Halt]:
        self.tracer.resume()
        return Halt

    def _open(self, *arguments: Any, **named: Any) -> Any:
        self.surroundings.isolate()
        return builtins.open(*arguments, **named)  # noqa: PTH123

    def _import(
        self,
        name: str,
        globals: Any = None,
        locals: Any = None,
        fromlist: Sequence[str] = (),
        level: int = 0,
    ) -> Any:
        package = name.partition(".")[0]
        if package in STAND_INS:
            self.session.stand_ins.add(package)
            return import_stand_in(name, bool(fromlist), self.desktop)
        if package in REFUSED:
            raise ModuleNotFoundError(f"No module named {name!r}", name=name)
        self.surroundings.isolate()
        if name in sys.modules:
            return builtins.__import__(name, globals, locals, fromlist, level)
        time_left = self.deadline - time()
        self.session.on_time_left(limits.IMPORT_SECONDS)
        try:
            return builtins.__import__(name, globals, locals, fromlist, level)
        finally:
            self.allow(time_left)
            self.tracer.deadline = self.deadline
