"""The class that the course prints, hence its French names and docstrings."""

from hanoi_core.errors import HanoiError, IllegalMoveError, UnreadableError
from hanoi_core.french import quote
from hanoi_core.puzzle.notation import describe_turn
from hanoi_core.puzzle.position import Move, Position
from hanoi_core.puzzle.rules import CLASSIC

PIQUETS = ("A", "B", "C")
MAX_DISQUES = 500  # `resoudre` is recursive, and Python stops near 1000 nested calls


class TourDeHanoi:
    """Trois piquets, dont chacun est une pile : une liste lue de bas en haut.

    >>> jeu = TourDeHanoi(2)
    >>> jeu.resoudre(2)
    Déplacer disque 1 de A à B
    Déplacer disque 2 de A à C
    Déplacer disque 1 de B à C
    >>> jeu.tours
    {'A': [], 'B': [], 'C': [2, 1]}
    """

    def __init__(self, nb_disques: int) -> None:
        if not isinstance(nb_disques, int) or not 0 <= nb_disques <= MAX_DISQUES:
            raise HanoiError(f"Le nombre de disques doit être un entier de 0 à {MAX_DISQUES}.")
        self.nb_disques = nb_disques
        self.tours: dict[str, list[int]] = {}
        self.initialiser_tour()

    def initialiser_tour(self) -> None:
        """Range tous les disques sur le piquet A."""
        for nom, pile in zip(PIQUETS, CLASSIC.start(self.nb_disques), strict=True):
            self.tours[nom] = list(pile)

    def deplacer_disque(self, tour_depart: str, tour_arrivee: str) -> None:
        """Déplace un disque. Un coup interdit lève IllegalMoveError et ne change rien."""
        coup = (Move(_numero(tour_depart), _numero(tour_arrivee)),)
        avant = self._position()
        CLASSIC.play(avant, coup)
        self.tours[tour_arrivee].append(self.tours[tour_depart].pop())
        print("Déplacer", describe_turn(avant, coup))

    def resoudre(
        self, n: int, depart: str = "A", arrivee: str = "C", intermediaire: str = "B"
    ) -> None:
        """Transfère les n disques du haut de `depart`. Si c'est impossible, ne change rien."""
        self._verifier_transfert(n, depart, arrivee, intermediaire)
        self._transferer(n, depart, arrivee, intermediaire)

    def _transferer(self, n: int, depart: str, arrivee: str, intermediaire: str) -> None:
        if n > 0:
            self._transferer(n - 1, depart, intermediaire, arrivee)
            self.deplacer_disque(depart, arrivee)
            self._transferer(n - 1, intermediaire, arrivee, depart)

    def _verifier_transfert(self, n: int, depart: str, arrivee: str, intermediaire: str) -> None:
        if len({_numero(depart), _numero(arrivee), _numero(intermediaire)}) < 3:
            raise HanoiError("Il faut trois piquets différents.")
        pile = self.tours[depart]
        if not isinstance(n, int) or not 0 <= n <= len(pile):
            raise HanoiError(
                f"Depuis le piquet {depart}, n doit être un entier de 0 à {len(pile)}."
            )
        # Le plus grand disque se posera sur l'arrivée, et le suivant sur l'intermédiaire.
        for disque, nom in zip(pile[len(pile) - n :], (arrivee, intermediaire), strict=False):
            for dessous in self.tours[nom][-1:]:
                if refus := CLASSIC.stacking_refusal(disque, dessous):
                    raise IllegalMoveError(refus)

    def _position(self) -> Position:
        return tuple(tuple(self.tours[nom]) for nom in PIQUETS)


def _numero(nom: str) -> int:
    if nom not in PIQUETS:
        raise UnreadableError(f"Le piquet {quote(str(nom))} n'existe pas : choisissez A, B ou C.")
    return PIQUETS.index(nom)
