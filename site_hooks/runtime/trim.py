"""Removes from Pyodide what serves only to load compiled packages, which the site never does.

Linking those symbols took half of a start from a snapshot. The interpreter's code is unchanged.
"""

import re
from collections.abc import Iterator

_EXPORT_SECTION = 7
_WASM_HEADER_SIZE = 8
# How the glue reads an export: `_free=Module["_free"]=wasmExports["free"];`
_BINDING = re.compile(r'([\w$]+)=Module\["\1"\]=wasmExports\["([^"]+)"\](?:\.value>>>0)?;')
_DECLARATIONS = re.compile(r"var ([\w$,]+);(?=function assignWasmExports)")
_LINKING_LOOP = "of Object.entries(GOT)){if(entry.value==-1"


def without_unused_exports(wasm: bytes, glue: str, loader: str) -> tuple[bytes, str]:
    """The interpreter and its JavaScript glue, without the exports that no script names."""
    (declared,) = _DECLARATIONS.findall(glue)
    named = set(re.findall(r"[\w$]+", _DECLARATIONS.sub("", _BINDING.sub("", glue)) + loader))
    unused = {
        variable: export
        for variable, export in _BINDING.findall(glue)
        if not {variable, export} & named
    }
    glue = _BINDING.sub(lambda match: "" if match[1] in unused else match[0], glue)
    glue = glue.replace(declared, ",".join(v for v in declared.split(",") if v not in unused))
    return _without_exports(wasm, set(unused.values())), glue


def without_opengl(glue: str) -> str:
    """Each OpenGL function would be linked through a WebAssembly module of its own."""
    before, after = glue.split(_LINKING_LOOP)
    return f'{before}{_LINKING_LOOP}&&!symName.startsWith("emscripten_gl"){after}'


def _without_exports(wasm: bytes, names: set[str]) -> bytes:
    section = _WASM_HEADER_SIZE
    size, start = _read_integer(wasm, section + 1)
    while wasm[section] != _EXPORT_SECTION:
        section = start + size
        size, start = _read_integer(wasm, section + 1)
    kept = [entry for name, entry in _exports(wasm, start) if name not in names]
    content = _integer(len(kept)) + b"".join(kept)
    return wasm[: section + 1] + _integer(len(content)) + content + wasm[start + size :]


def _exports(wasm: bytes, offset: int) -> Iterator[tuple[str, bytes]]:
    """Each export's name, and its whole entry: the name, a byte for its kind, and an index."""
    count, offset = _read_integer(wasm, offset)
    for _ in range(count):
        length, name = _read_integer(wasm, offset)
        _, end = _read_integer(wasm, name + length + 1)
        yield wasm[name : name + length].decode(), wasm[offset:end]
        offset = end


def _read_integer(wasm: bytes, offset: int) -> tuple[int, int]:
    """The LEB128 integer at `offset`, and the offset that follows it."""
    if wasm[offset] < 128:
        return wasm[offset], offset + 1
    high, end = _read_integer(wasm, offset + 1)
    return high * 128 + wasm[offset] % 128, end


def _integer(value: int) -> bytes:
    """`value` in LEB128."""
    return bytes([value]) if value < 128 else bytes([128 + value % 128]) + _integer(value // 128)
