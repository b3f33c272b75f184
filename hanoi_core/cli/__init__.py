"""The `hanoi` command. It is not sent to the browser."""

import argparse
import sys
from collections.abc import Callable, Sequence
from typing import NamedTuple

from hanoi_core.cli import puzzle, site, streams
from hanoi_core.errors import HanoiError
from hanoi_core.french import listing, quote, typeset
from hanoi_core.puzzle.variants import VARIANTS

HELP = f"""Les Tours de Hanoï dans le terminal.

  hanoi                      demande le nombre de disques, puis résout
  hanoi resoudre N           écrit une solution la plus courte, un coup par ligne
  hanoi minimum N            écrit le nombre minimal de coups
  hanoi ouvrir [--port P]    ouvre le cours dans le navigateur, sans réseau
  hanoi exporter DOSSIER     écrit le site, prêt à être hébergé

Options de resoudre et de minimum :
  --de POSITION              part de cette position, à la place de N
  --vers POSITION            vise cette position plutôt que la tour sur le dernier piquet
  --variante V               change les règles

Une position s'écrit pile par pile, de bas en haut : 3,2,1// est le départ à trois disques.
Variantes : {", ".join(VARIANTS)}."""


class Command(NamedTuple):
    run: Callable[..., None]  # takes the argument or None, then the options by name
    options: tuple[str, ...] = ()


COMMANDS = {
    "resoudre": Command(puzzle.print_solution, ("de", "vers", "variante")),
    "minimum": Command(puzzle.print_minimum, ("de", "vers", "variante")),
    "ouvrir": Command(site.serve, ("port",)),
    "exporter": Command(site.export),
}


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the command, and return its exit status."""
    streams.accept_any_encoding()
    try:
        if sys.stdout is None:
            raise HanoiError("Impossible d'écrire la réponse : la sortie est fermée.")
        _run(sys.argv[1:] if arguments is None else arguments)
        sys.stdout.flush()
    except HanoiError as error:
        streams.print_error(str(error))
        return 2
    except BrokenPipeError:
        streams.discard(sys.stdout)
    except OSError as error:
        streams.discard(sys.stdout)
        cause = streams.write_failure(error)
        streams.print_error(typeset(f"Impossible d'écrire la réponse : {cause}."))
        return 2
    except KeyboardInterrupt:
        return 130
    return 0


def _run(arguments: Sequence[str]) -> None:
    if {"-h", "--help", "--aide"} & set(arguments) or list(arguments) == ["aide"]:
        print(typeset(HELP))
        return
    words, options = _split(arguments)
    name = words[0].lower().replace("é", "e") if words else "resoudre"
    if name not in COMMANDS:
        choices = listing(list(COMMANDS), "ou")
        raise HanoiError(f"La commande {quote(words[0])} n'existe pas : choisissez {choices}.")
    if len(words) > 2:
        raise HanoiError(f"L'argument {quote(words[2])} est de trop ; voyez « hanoi --aide ».")
    for option, value in options.items():
        if option not in COMMANDS[name].options:
            raise HanoiError(f"La commande {name} n'a pas d'option --{option}.")
        if not value:
            raise HanoiError(f"L'option --{option} attend une valeur.")
    argument = words[1] if len(words) > 1 else None
    if not words and not {"de", "vers"} & options.keys():
        argument = streams.ask(typeset("Combien de disques ? "))
    COMMANDS[name].run(argument, **options)


def _split(arguments: Sequence[str]) -> tuple[list[str], dict[str, str]]:
    # argparse complains in English, so it is set up to accept anything.
    parser = argparse.ArgumentParser(
        add_help=False, allow_abbrev=False, argument_default=argparse.SUPPRESS
    )
    for option in {option for command in COMMANDS.values() for option in command.options}:
        parser.add_argument(f"--{option}", nargs="?", const="")
    options, words = parser.parse_known_args(arguments)
    for word in words:
        if word.startswith("-") and not word[1:2].isdigit():
            raise HanoiError(f"L'option {quote(word)} n'existe pas ; voyez « hanoi --aide ».")
    return words, vars(options)
