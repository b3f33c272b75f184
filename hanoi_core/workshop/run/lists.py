"""Watches the lists, deques and dictionaries that a program returns or fills."""

from collections import OrderedDict, deque
from collections.abc import Iterable, Sequence
from itertools import islice
from typing import Any

from hanoi_core.workshop import limits
from hanoi_core.workshop.run.containers import fields, is_own
from hanoi_core.workshop.run.recording import NO_CALL, NOWHERE, Line, Origin, RecordedCall

MOST_WATCHED = 10
MOST_SEARCHES = 50
MOST_MEMBERS = 3  # of a dictionary or a tuple that holds the moves beside their count
_DICTIONARIES = (dict, OrderedDict)


class ListWatcher:
    def __init__(self) -> None:
        self.watched: list[Any] = []  # lists and deques
        self.dictionaries: list[Any] = []
        self.searches = 0
        self.when_solved: dict[int, list[object]] = {}  # by id, for those that are emptied later
        self.results: dict[int, Any] = {}  # what each call returned, or the list that it yielded
        # By id. Keeping the item prevents Python from giving its id to another.
        self.first_seen: dict[int, tuple[object, Origin]] = {}

    def watch(self, values: list[object]) -> None:
        """Watch the empty containers among these values, their attributes and their members."""
        self.searches += 1
        if self.searches > MOST_SEARCHES:
            return
        objects = [each for each in values if is_own(type(each), "queue")]
        holders = [dict(fields(each)) for each in objects]
        holders += [each for each in values if type(each) is dict and len(each) <= MOST_MEMBERS]
        for value in (*values, *(x for each in holders for x in each.values())):
            if type(value) in (list, deque, *_DICTIONARIES) and not value:
                kept = self.dictionaries if type(value) in _DICTIONARIES else self.watched
                if len(kept) < MOST_WATCHED and all(value is not each for each in kept):
                    kept.append(value)

    def keep_filled(self) -> None:
        """Call this when a whole recursion ends: an animation may then take the moves out."""
        if self.searches <= MOST_SEARCHES:
            for items in filter(None, self.watched):
                self.when_solved[id(items)] = list(islice(items, limits.MOVES + 1))

    def note(self, items: Sequence[object], origin: Origin) -> None:
        for item in items:
            if id(item) not in self.first_seen and len(self.first_seen) < limits.RECORDED_CALLS:
                self.first_seen[id(item)] = (item, origin)

    def copy(self, calls: Sequence[RecordedCall], result: object) -> tuple[tuple[Line, ...], ...]:
        """What the outermost calls with a size returned, or else `result`; then each list."""
        results = sorted(self.results.items())
        returners = {id(value): index for index, value in reversed(results)}

        def lines(value: object) -> tuple[Line, ...]:
            origin = NOWHERE._replace(call=returners.get(id(value), NO_CALL))
            if type(value) is str:
                return tuple(
                    Line(t, origin) for t in value[: limits.OUTPUT_CHARACTERS].splitlines()
                )
            items = islice(_items(value), limits.MOVES + 1)
            texts = ((_as_text(x), self.first_seen.get(id(x), (x, origin))[1]) for x in items)
            return tuple(Line(*pair) for pair in texts if pair[0])

        sized = {index for index, call in enumerate(calls) if call.size is not None}
        outermost = (value for i, value in results if i in sized and calls[i].caller not in sized)
        returned = islice((x for value in outermost for x in lines(value)), limits.OUTPUT_LINES)
        kept = [items or self.when_solved.get(id(items)) for items in self.watched]
        filled = map(lines, [*kept, *self.dictionaries])
        return tuple(filter(None, [tuple(returned) or lines(result), *filled]))


def _items(value: Any) -> Iterable[object]:
    if type(value) in _DICTIONARIES:
        value = tuple(value.values())
    if type(value) is tuple and len(value) <= MOST_MEMBERS:
        others = [each for each in value if type(each) is not int]
        if len(others) == 1 < len(value) and type(others[0]) is list:
            return others[0]
    return value if type(value) in (list, tuple, deque) else ()


def _as_text(item: object) -> str:
    if isinstance(item, str):
        return item[:200]
    if is_own(type(item)) and not isinstance(item, dict | tuple | list):
        item = dict(fields(item))  # an object such as `Coup(depart, arrivee)`
    if isinstance(item, dict | tuple | list) and len(item) <= 5:
        parts = [*item, *item.values()] if isinstance(item, dict) else item
        if all(type(part) is str or (type(part) is int and abs(part) < 10**9) for part in parts):
            return repr(item if isinstance(item, dict) else tuple(item))[:200]
    return ""
