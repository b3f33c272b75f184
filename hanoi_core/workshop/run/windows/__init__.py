"""Stand-ins for the modules that open a window. They draw nothing, so the rest can run."""

from collections.abc import Callable
from typing import Any

from hanoi_core.workshop.run.windows.stand_in import Desktop, Module, StandIn
from hanoi_core.workshop.run.windows.tk import tkinter_module
from hanoi_core.workshop.run.windows.turtles import turtle_module

_PYPLOT_NAMES = """axis bar figure grid hist legend plot savefig scatter semilogy show subplot
subplots title xlabel xlim xticks ylabel ylim yscale yticks"""


def _matplotlib_module(desktop: Desktop) -> Module:
    return Module({"pyplot": Module(dict.fromkeys(_PYPLOT_NAMES.split(), StandIn()))})


def _display(*values: object, **options: object) -> None:
    for value in values:
        if not isinstance(value, StandIn):
            print(value)


def _ipython_module(desktop: Desktop) -> Module:
    texts = dict.fromkeys(("HTML", "Markdown", "Latex", "Math"), str)
    display = Module({"display": _display, "clear_output": StandIn(), **texts})
    return Module({**NOTEBOOK_NAMES, "display": display})


# A notebook has these without importing them.
NOTEBOOK_NAMES = {"display": _display, "get_ipython": lambda: StandIn()}
STAND_INS: dict[str, Callable[[Desktop], Module]] = {
    "turtle": turtle_module,
    "tkinter": tkinter_module,
    "IPython": _ipython_module,
    "matplotlib": _matplotlib_module,
}
# A program's main loop waits on these, so a stand-in would never let it end.
REFUSED = ("pygame", "kandinsky", "curses", "pyxel")


def import_stand_in(name: str, is_from_import: bool, desktop: Desktop) -> Any:
    """What `__import__` returns for a module of `STAND_INS`, or for one of its submodules."""
    package, *path = name.split(".")
    if package not in desktop.modules:
        desktop.modules[package] = STAND_INS[package](desktop)
    module = desktop.modules[package]
    for part in path if is_from_import else ():
        module = getattr(module, part)
    return module
