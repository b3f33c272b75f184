"""Reads recordings back from JSON text that may come from anywhere."""

import json
from collections.abc import Callable, Iterator
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Any, Union, get_args, get_origin, get_type_hints

from hanoi_core.workshop.run.recording import NO_CALL, Recording

Reader = Callable[[Any], Any]


def read_recordings(text: str) -> Iterator[Recording]:
    """Each recording of a JSON list. Raises TypeError or ValueError on a malformed one."""
    for data in json.loads(text):
        recording: Recording = _reader(Recording)(data)
        origins = [each.origin for each in recording.claims]
        origins += [each.origin for each in recording.failures]
        links = [(call.caller, index) for index, call in enumerate(recording.calls)]
        links += [(origin.call, len(recording.calls)) for origin in origins]
        if not all(NO_CALL <= call < end for call, end in links):  # a cycle would never end
            raise ValueError("A call refers to one that does not come before it")
        yield recording


@cache
def _reader(kind: Any) -> Reader:
    """A function that checks a JSON value against a type, and builds that type's tuples."""
    parts = get_args(kind)
    if get_origin(kind) in (Union, UnionType):
        return _either(parts)
    if get_origin(kind) is tuple and parts[-1:] == (...,):
        item = _reader(parts[0])
        return lambda data: tuple(map(item, data))
    if get_origin(kind) is tuple:
        return _fields(tuple, parts)
    if issubclass(kind, tuple):
        return _fields(kind, tuple(get_type_hints(kind).values()))
    return kind if issubclass(kind, Enum) else _either((kind,))


def _fields(kind: type[tuple[Any, ...]], kinds: tuple[Any, ...]) -> Reader:
    readers = [_reader(each) for each in kinds]
    return lambda data: tuple.__new__(kind, [r(v) for r, v in zip(readers, data, strict=True)])


def _either(kinds: tuple[Any, ...]) -> Reader:
    plain = {each for each in kinds if each in (int, float, bool, str, NoneType)}
    others = [_reader(each) for each in kinds if each not in plain]

    def read(data: Any) -> Any:
        if type(data) in plain:
            return data
        if not others:
            raise TypeError(f"{type(data).__name__} where {kinds} is expected")
        return others[0](data)

    return read
