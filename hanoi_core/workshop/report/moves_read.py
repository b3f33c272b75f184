"""Tells the pupil how a free program's moves were read, so that a misreading would show."""

from collections.abc import Iterator

from hanoi_core.french import count, listing
from hanoi_core.puzzle.position import PEG_NAMES, top_size
from hanoi_core.workshop import limits
from hanoi_core.workshop.judge.judgement import Evidence, Judgement
from hanoi_core.workshop.read.game import PlayedGame, discs_needed, play
from hanoi_core.workshop.report.messages import MESSAGES, code, in_french

EXAMPLES = 3


def call_made(judgement: Judgement) -> str:
    return (
        f"Le programme n'appelle pas sa fonction : l'atelier a lancé {code(judgement.call_made)}."
    )


def how_moves_were_read(judgement: Judgement) -> Iterator[str]:
    run = judgement.evidence
    if judgement.call_made and run.game:
        yield call_made(judgement)
    if run.attempt is None:
        return
    game, why = run.attempt.game, run.attempt.why
    claims, source = run.found.claims, MESSAGES[run.found.source]
    yield f"L'atelier a trouvé {count(len(claims), 'déplacement')} dans {source}."
    if run.found.source == "watched_stacks":
        yield "Il a suivi les disques d'une pile à l'autre, sans tenir compte des affichages."
    else:
        yield from _examples(game)
        yield from _ignored(run)
    pegs = zip(game.names, PEG_NAMES, strict=False)
    if renamed := [f"{code(own)} devient {shown}" for own, shown in pegs if own not in (shown, "")]:
        yield f"Sur le plateau, {listing(renamed)}."
    if len(run.found.attempts) > 1:
        yield f"Le programme joue {len(run.found.attempts)} parties ; toutes ont été vérifiées."
    yield f"La tour compte {count(game.discs, 'disque')}, {in_french(why)}."


def _ignored(run: Evidence) -> Iterator[str]:
    read = {claim.text for claim in run.found.claims}
    wordings = "\n".join(read)  # a move may join several lines
    texts = (text for text, _ in run.recording.printed if text.strip())
    ignored = [text for text in texts if text not in read and text not in wordings]
    if ignored:
        examples = listing([code(text) for text in list(dict.fromkeys(ignored))[:EXAMPLES]])
        yield f"Affichages ignorés ({count(len(ignored), 'ligne')}) : {examples}."


def _examples(game: PlayedGame) -> Iterator[str]:
    moves_in: dict[str, list[str]] = {}
    for index, claim in enumerate(game.claims[:EXAMPLES]):
        moves_in.setdefault(claim.text, []).append(str(game.move(index)))
    for text, moves in moves_in.items():
        is_list = len(set(moves)) > 1
        yield f"{code(text)} se lit {', '.join(moves) + '…' if is_list else moves[0] + '.'}"


def remarks(game: PlayedGame) -> Iterator[str]:
    """What the verdict alone does not say."""
    if game.discs > limits.BOARD_DISCS:
        yield f"Le plateau ne rejoue que les parties d'au plus {limits.BOARD_DISCS} disques."
    if not game.is_finished:
        other = discs_needed(game.claims, game.names[game.start])
        if game.discs != other > 1 and play(game.claims, game.names, other, game.start).is_finished:
            yield (
                f"Ces déplacements conviendraient pour {other} disques, et non {game.discs}."
                " Vérifiez le cas de base, ou le nombre de tours de boucle."
            )
    yield from _misnumbered_disc(game)


def _misnumbered_disc(game: PlayedGame) -> Iterator[str]:
    """A remark on an inconsistent disc number. Sheets number their discs from either end."""
    actual_of: dict[int, int] = {}
    for index, claim in enumerate(game.claims[: game.played]):
        actual = top_size(game.positions[index], game.move(index).source)
        if claim.disc is not None and actual_of.setdefault(claim.disc, actual) != actual:
            yield (
                f"Le déplacement {index + 1} annonce le disque {claim.disc}, mais c'est le disque"
                f" {actual} qui se trouve au sommet. Seuls les piquets ont été pris en compte."
            )
            return
