"""`hanoi ouvrir` and `hanoi exporter`: the built site, which the wheel carries."""

import errno
import os
import shutil
import webbrowser
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from itertools import islice
from pathlib import Path
from threading import Thread

from hanoi_core.cli.streams import write_failure
from hanoi_core.errors import HanoiError
from hanoi_core.french import quote, typeset
from hanoi_core.puzzle.notation import parse_integer

BUILT_SITE = Path(__file__).parent / "built_site"
# Browsers keep records by port, so the same one must come back each time.
DEFAULT_PORT = 8064
# Lists what an export wrote, so that the next one replaces that and nothing else.
EXPORT_LIST = ".hanoi-export"


class SiteHandler(SimpleHTTPRequestHandler):
    # Windows takes types from its registry, where these may be wrong; browsers then refuse them.
    extensions_map = {
        ".html": "text/html; charset=utf-8",
        ".css": "text/css",
        ".js": "text/javascript",
        ".mjs": "text/javascript",
        ".json": "application/json",
        ".svg": "image/svg+xml",
        ".txt": "text/plain; charset=utf-8",
        ".wasm": "application/wasm",
    }

    def handle(self) -> None:
        with suppress(ConnectionError):  # a tab closed in mid-download
            super().handle()

    def log_message(self, format: str, *args: object) -> None:
        """A reader has no use for a line per request."""


def serve(argument: str | None, port: str = str(DEFAULT_PORT)) -> None:
    if argument is not None:
        raise HanoiError(f"L'argument {quote(argument)} est de trop ; un port se donne par --port.")
    number = parse_integer(port, "Le port", 0, 65_535)
    handler = partial(SiteHandler, directory=str(_built_site()))
    try:
        server = ThreadingHTTPServer(("127.0.0.1", number), handler)
    except OSError as error:
        cause = "déjà utilisé" if error.errno == errno.EADDRINUSE else "interdit"
        raise HanoiError(
            f"Le port {number} est {cause} : essayez-en un autre avec --port."
        ) from None
    address = f"http://127.0.0.1:{server.server_port}/"
    print(typeset(f"Le cours est ouvert sur {address} (Ctrl+C pour arrêter)."), flush=True)
    # Some browsers keep `open` waiting until they close.
    Thread(target=webbrowser.open, args=(address,), daemon=True).start()
    with server, suppress(KeyboardInterrupt):
        server.serve_forever()


def export(argument: str | None) -> None:
    if not argument:
        raise HanoiError("Il manque le dossier où écrire le site : hanoi exporter DOSSIER.")
    # Unlike Path.expanduser, this leaves `~site` as it is when no user has that name.
    site, folder = _built_site(), Path(os.path.expanduser(argument))  # noqa: PTH111
    try:
        _export(site, folder)
    except OSError as error:
        cause = write_failure(error)
        raise HanoiError(f"Impossible d'écrire dans {quote(argument)} : {cause}.") from None
    print(f"Le site est dans {folder}.")


def _export(site: Path, folder: Path) -> None:
    if folder.exists() and not folder.is_dir():
        raise HanoiError(f"{quote(str(folder))} est un fichier, et non un dossier.")
    listed = folder / EXPORT_LIST
    wanted = set(_files(site))
    if listed.is_file():
        present = set(_files(folder))
        own = set(listed.read_text("utf-8", errors="replace").splitlines()) & present
        foreign = (present - own) & wanted
    else:
        own, foreign = set(), set(islice(_files(folder), 1))
    if foreign:
        raise HanoiError(
            f"Ce dossier contient {quote(min(foreign))}, qui ne vient pas de « hanoi exporter » :"
            " choisissez un dossier vide ou nouveau."
        )
    folder.mkdir(parents=True, exist_ok=True)
    # Listed first, so that an interrupted export can be run again.
    listed.write_text("\n".join(sorted(own | wanted)), "utf-8")
    for name in own:
        (folder / name).unlink()
    for name in wanted:  # shutil.copytree would hide the cause of a failure
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(site / name, folder / name)
    listed.write_text("\n".join(sorted(wanted)), "utf-8")


def _files(folder: Path) -> Iterator[str]:
    return (path.relative_to(folder).as_posix() for path in folder.rglob("*") if not path.is_dir())


def _built_site() -> Path:
    if not BUILT_SITE.is_dir():
        raise HanoiError(
            "Cette copie ne contient pas le site : installez-la avec « pipx install . »,"
            " ou lancez « make serve »."
        )
    return BUILT_SITE
