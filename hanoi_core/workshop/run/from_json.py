"""Reads recordings back from JSON text that may come from anywhere."""

import json
from collections.abc import Callable, Iterator, Sequence
from enum import Enum
from functools import cache, partial
from itertools import chain, islice
from types import NoneType, UnionType
from typing import Any, Union, get_args, get_origin, get_type_hints

from hanoi_core.workshop.run.recording import NO_CALL, Recording

# It takes all the values of one field at once, which is much faster than one call for each.
Reader = Callable[[Sequence[Any]], Sequence[Any]]


def read_recordings(text: str) -> Iterator[Recording]:
    """Each recording of a JSON list. Raises TypeError or ValueError on a malformed one."""
    for data in json.loads(text):
        recording: Recording = _reader(Recording)([data])[0]
        origins = [each.origin for each in recording.claims]
        origins += [each.origin for each in recording.failures]
        links = [(call.caller, index) for index, call in enumerate(recording.calls)]
        links += [(origin.call, len(recording.calls)) for origin in origins]
        if not all(NO_CALL <= call < end for call, end in links):  # a cycle would never end
            raise ValueError("A call refers to one that does not come before it")
        yield recording


@cache
def _reader(kind: Any) -> Reader:
    """A function that checks JSON values against a type, and builds that type's tuples."""
    parts = get_args(kind)
    if get_origin(kind) in (Union, UnionType):
        return _either(parts)
    if get_origin(kind) is tuple and parts[-1:] == (...,):
        return _items(parts[0])
    if get_origin(kind) is tuple:
        return _fields(tuple, parts)
    if issubclass(kind, tuple):
        return _fields(kind, tuple(get_type_hints(kind).values()))
    return (lambda values: list(map(kind, values))) if issubclass(kind, Enum) else _either((kind,))


def _items(kind: Any) -> Reader:
    def read(values: Sequence[Any]) -> Sequence[Any]:
        items = iter(_reader(kind)(list(chain.from_iterable(values))))
        return [tuple(islice(items, len(value))) for value in values]

    return read


def _fields(kind: type[tuple[Any, ...]], kinds: tuple[Any, ...]) -> Reader:
    readers = [_reader(each) for each in kinds]

    def read(values: Sequence[Any]) -> Sequence[Any]:
        if not values:
            return values
        columns = zip(readers, zip(*values, strict=True), strict=True)
        rows = zip(*(reader(column) for reader, column in columns), strict=True)
        return list(map(partial(tuple.__new__, kind), rows)) if kinds else [()] * len(values)

    return read


def _either(kinds: tuple[Any, ...]) -> Reader:
    plain = {each for each in kinds if each in (int, float, bool, str, NoneType)}
    others = [_reader(each) for each in kinds if each not in plain]

    def read(values: Sequence[Any]) -> Sequence[Any]:
        if plain.issuperset(map(type, values)):
            return values
        if not others:
            raise TypeError(f"A value is not one of {kinds}")
        built = iter(others[0]([value for value in values if type(value) not in plain]))
        return [value if type(value) in plain else next(built) for value in values]

    return read
