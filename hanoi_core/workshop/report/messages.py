"""The French for each note. The page sets what is between backticks as code."""

from collections.abc import Mapping
from string import Formatter
from typing import Any

from hanoi_core.french import count, listing, typeset
from hanoi_core.puzzle.rules import CLASSIC
from hanoi_core.workshop.read.attempts import Note

LONGEST_CITATION = 70
_ADVICE = " Le plus sûr est d'afficher une ligne par déplacement, de la forme `A -> C`."

MESSAGES = {
    # Where the moves and the number of discs were found.
    "deplacer_calls": "les appels à `deplacer`",
    "printed_lines": "les lignes affichées",
    "kept_lists": "la liste que le programme construit",
    "watched_stacks": "les trois piles du programme",
    "size_from_input": "d'après la réponse donnée à `input()`",
    "size_from_call": "d'après l'appel {:code}",
    "size_from_variable": "d'après la valeur fixée dans le programme",
    "size_from_constructor": "d'après la valeur donnée au constructeur",
    "size_from_stacks": "d'après la pile de départ",
    "size_from_moves": "d'après les déplacements, car le programme ne le dit pas autrement",
    # Why no moves were read.
    "too_many_pegs": "Les déplacements nomment plus de trois piquets : {:codes}. L'atelier ne juge"
    " que le jeu à trois piquets ; vérifiez leurs noms, ou le calcul qui les donne.",
    "describes_a_call": "Les lignes comme {:code} nomment deux piquets, mais semblent décrire un"
    " appel ou une tour entière." + _ADVICE,
    "which_pegs": "Dans {:code}, on ne sait pas quelles valeurs sont les deux piquets. Écrivez une"
    " flèche entre eux, et entre eux seulement : `A -> C`.",
    "extra_line": "Les lignes comme {:code} forment une solution, mais {:code} ressemble aussi à un"
    " déplacement. Retirez cet affichage : c'est soit un commentaire, soit un déplacement de"
    " trop." + _ADVICE,
    "which_direction": "Dans {:code}, on ne sait pas quel piquet est le départ : les déplacements"
    " ne forment une solution que lus dans l'autre sens." + _ADVICE,
    "other_peg": "La ligne {:code} ressemble à un déplacement, mais ne nomme pas deux des trois"
    " piquets : vérifiez leurs noms, majuscules comprises." + _ADVICE,
    "no_moves": "Le programme s'est terminé sans indiquer de déplacement. Pour chacun, affichez une"
    " ligne de la forme `A -> C`, ou faites passer le disque d'une liste à une autre.",
    "unread_lines": "Le programme affiche des lignes, comme {:code}, mais l'atelier n'a pas su y"
    " lire des déplacements." + _ADVICE,
    "only_recursion": "L'atelier n'a lu aucun déplacement de disque. Voici les appels du"
    " programme, pas à pas, avec ce que chacun renvoie.",
    "if_a_solver": "S'il doit résoudre les tours de Hanoï, affichez pour chaque déplacement une"
    " ligne de la forme `A -> C`, ou faites passer le disque d'une liste à une autre.",
    "no_towers": "Il ne semble pas porter sur les tours de Hanoï : l'atelier l'a seulement"
    " exécuté.",
    "many_calls": "Quand il a été arrêté, le programme faisait encore des appels récursifs,"
    " dont voici les premiers. Leur nombre peut grandir très vite, et l'atelier, qui les suit un à"
    " un, va moins loin que Python : essayez une valeur plus petite.",
    "no_object": "Le programme définit la classe {:code} sans lui faire résoudre le jeu, et"
    " l'atelier n'a pas su le faire à sa place. À la fin, créez un objet et appelez sa méthode de"
    " résolution.",
    "stray_method": "{:code} a un paramètre `self`, comme une méthode, mais n'est dans aucune"
    " classe. Copiez aussi le reste de sa classe, ou vérifiez son indentation.",
    "no_call": "Le programme définit {:code} sans s'en servir, et l'atelier n'a pas su l'appeler à"
    " sa place. Ajoutez à la fin un appel, avec les arguments qui conviennent.",
    # The other sizes that were tried.
    "one_size_only": "Seule cette partie a été vérifiée : l'atelier ne sait pas relancer ce"
    " programme avec un autre nombre de disques.",
    "worse_size": "Le programme réussit avec {:disque}. L'atelier l'a ensuite essayé sur d'autres"
    " tailles : voici la plus petite où il fait moins bien, `n = {}`.",
    "sizes_unchecked": "Il n'a pas pu être vérifié avec {:discs}.",
    "too_tall": "Une tour de {:disque} demande au moins {:déplacement} : elle est trop haute pour"
    " que l'atelier aille jusqu'au bout.",
    "smaller_pass": "Le programme réussit sur des tours plus petites, avec {:discs}.",
    "smaller_fails": "L'atelier a donc essayé des tours plus petites : voici la première où le"
    " programme échoue, `n = {}`.",
    "sizes_passed": "Il réussit aussi avec {:discs} ; l'atelier n'essaie pas d'autre taille.",
    # The stacks.
    "renumbered": "Dans votre pile, le premier disque déplacé porte le plus grand numéro, {}."
    " L'atelier l'a pris pour le plus petit, et a renuméroté les disques. Si vos numéros sont des"
    " tailles, la tour est construite à l'envers.",
    "wrong_end": "On dépile du côté où l'on empile : `append` va avec `pop()`, tandis que"
    " `pop(0)` prend le premier élément de la liste.",
    # The parts of the file that the verdict leaves aside.
    "played_on": "Une fois la partie gagnée, le programme déplace encore des disques à partir de la"
    " ligne {}. Ces déplacements n'ont pas été jugés.",
    "failed_after_win": "Une fois la partie gagnée, le programme s'arrête à la ligne {} sur"
    " l'erreur {:code}. La suite n'a pas été exécutée.",
    "stopped_after_win": "Une fois la partie gagnée, l'atelier n'a pas pu aller au-delà de la ligne"
    " {}. La suite du programme n'a pas été exécutée.",
    "module_left_out": "L'atelier n'a pas le module {1:code} : il a exécuté le programme sans la"
    " ligne {0}.",
    "line_left_out": "L'instruction de la ligne {} dépasse ce que l'atelier peut faire : il a"
    " exécuté le programme sans elle.",
    "lines_left_out_too": "Ce qui en dépend n'a pas été exécuté non plus : {:lines}.",
    "failed_cell": "Une cellule s'arrête à la ligne {} sur l'erreur {:code}. Cela n'empêche pas les"
    " autres de s'exécuter.",
    "broken_cell": "Une cellule n'a pas été exécutée, car Python ne peut pas lire la ligne {} :"
    " {:code}.",
}


class _French(Formatter):
    def format_field(self, value: Any, format_spec: str) -> str:
        match format_spec:
            case "code":
                return code(value)
            case "codes":
                return listing([code(each) for each in value])
            case "discs":
                return f"{listing([str(n) for n in value])} disque{'' if value == (1,) else 's'}"
            case "lines":
                return f"ligne{'s' if len(value) > 1 else ''} {listing([str(n) for n in value])}"
            case "refusal":
                return CLASSIC.refusal(*value) or ""
        return count(value, format_spec) if format_spec else str(value)


def in_french(note: Note, messages: Mapping[str, str] = MESSAGES) -> str:
    return _French().format(messages[note.key], *note.values)


def code(text: object) -> str:
    line = " ".join(str(text).replace("`", "'").split())
    return f"`{line[:LONGEST_CITATION]}…`" if len(line) > LONGEST_CITATION else f"`{line}`"


def prose(text: str) -> str:
    """Typeset a sentence, and leave the code in it as it was typed.

    >>> print(prose("L'appel `f('A')`."))
    L’appel `f('A')`.
    """
    parts = text.split("`")
    return "`".join(part if index % 2 else typeset(part) for index, part in enumerate(parts))
