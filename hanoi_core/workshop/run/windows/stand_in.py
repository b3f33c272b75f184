"""An object that accepts any use, and the timers and click handlers of a program's windows."""

import heapq
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import count
from typing import Any

from hanoi_core.workshop.run.containers import is_own

MOST_TIMERS = 20_000  # an animation may set its timer again for ever
_SETS_HANDLER = re.compile(r"bind|bind_all|tag_bind|on(?:screen)?click|onkey\w*|ondrag|onrelease")


class Desktop:
    """What the windows of one run share."""

    def __init__(self, ask: Callable[[str], str]) -> None:
        self.ask = ask
        self.modules: dict[str, Any] = {}
        self.waits_for_clicks = False
        self.timers: list[tuple[float, int, Callable[[], object]]] = []
        self.cancelled: set[int] = set()
        self.numbers = count(1)
        self.now = 0.0

    def after(self, milliseconds: float, action: Callable[[], object]) -> int:
        number = next(self.numbers)
        heapq.heappush(self.timers, (self.now + milliseconds, number, action))
        return number

    def mainloop(self, *ignored: object) -> None:
        """Run the timers without waiting, then return as if the window had been closed."""
        for _ in range(MOST_TIMERS):
            if not self.timers:
                return
            self.now, number, action = heapq.heappop(self.timers)
            if number not in self.cancelled:
                action()


class StandIn:
    """Every attribute, call and item of it is another one. A program may subclass it."""

    _desktop: Desktop | None = None

    def __init__(self, *arguments: object, **options: object) -> None:
        self._note_handler(options)

    def __getattr__(self, name: str) -> Any:
        # In the pupil's own class, an unknown attribute is their mistake, as it is in Python.
        if name.startswith("_") or (is_own(type(self)) and not self._has(name)):
            raise AttributeError(f"{type(self).__name__!r} object has no attribute {name!r}")
        if self._desktop and _SETS_HANDLER.fullmatch(name):
            self._desktop.waits_for_clicks = True
        return self._child()

    def __call__(self, *arguments: object, **options: object) -> "StandIn":
        self._note_handler(options)
        return self._child()

    def __getitem__(self, key: object) -> Any:
        return self._child()

    def __setitem__(self, key: object, value: object) -> None:
        self._note_handler({str(key): value})

    def __iter__(self) -> Iterator["StandIn"]:
        """Two values, as in `figure, axes = subplots()`."""
        return iter((self._child(), self._child()))

    def _has(self, name: str) -> bool:
        """Whether the real class may have this attribute."""
        return True

    def _child(self) -> "StandIn":
        child = StandIn()
        child._desktop = self._desktop
        return child

    def _note_handler(self, options: dict[str, object]) -> None:
        if self._desktop and callable(options.get("command")):
            self._desktop.waits_for_clicks = True


class Module(StandIn):
    """Has these names, which `import *` gives, and a stand-in for any other."""

    def __init__(self, names: dict[str, Any]) -> None:
        vars(self).update(names, __all__=list(names))


def on_desktop(base: type[StandIn], name: str, desktop: Desktop) -> Any:
    """A new subclass for one run."""
    return type(name, (base,), {"_desktop": desktop, "__module__": __name__})


def dialog_box(desktop: Desktop, convert: Callable[[str], object]) -> Callable[..., object]:
    """A dialog box that asks in the console, until it accepts the reply."""

    def ask(title: str = "", prompt: str = "", *others: Any, **options: Any) -> object:
        _, least, most, *_ = (*others, None, None, None)  # as `numinput` takes them
        least = options.get("minval", options.get("minvalue", least))
        most = options.get("maxval", options.get("maxvalue", most))
        while True:
            with suppress(ValueError):
                reply: Any = convert(desktop.ask(f"{prompt or title} "))
                if (least is None or least <= reply) and (most is None or reply <= most):
                    return reply

    return ask
