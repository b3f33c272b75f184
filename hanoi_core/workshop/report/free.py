"""Words the verdict of the free workshop."""

from hanoi_core.french import count
from hanoi_core.workshop.judge.judgement import Judgement, Verdict
from hanoi_core.workshop.report.checks import CHECKS, HEADLINES, Wording, check, game_checks
from hanoi_core.workshop.report.messages import code, in_french
from hanoi_core.workshop.report.moves_read import call_made, remarks

HEADLINES_OF_NOTES = {
    "only_recursion": "Un programme récursif",
    "no_towers": "Programme exécuté",
    "too_tall": "La tour est trop haute pour l'atelier",
}


def free_wording(judgement: Judgement) -> Wording:
    evidence, game = judgement.evidence, judgement.evidence.game
    crash, key = evidence.recording.failure, judgement.notes[0].key if judgement.notes else ""
    on_stacks = dict.fromkeys(note for each in evidence.found.attempts for note in each.remarks)
    advice = [*map(in_french, (*on_stacks, *judgement.notes)), *(remarks(game) if game else ())]
    checks = game_checks(not (crash or evidence.failure), game)
    if judgement.remarks and not evidence.failure:
        checks[0] = check(CHECKS[0], True, "en partie")
    if crash and not evidence.failure and judgement.verdict == Verdict.ILLEGAL:
        advice.append(
            f"Plus loin, à la ligne {crash.origin.line}, le programme s'arrête sur l'erreur"
            f" {code(crash.python)}. Corrigez d'abord le déplacement fautif."
        )
    if judgement.call_made and not game:
        advice.insert(0, call_made(judgement))
    if key == "many_calls":
        headline = _headline(judgement)
        return Wording(headline, [], advice[1:], explanation=advice[0], names_a_line=False)
    if judgement.failing_size is not None or key not in HEADLINES_OF_NOTES:
        return Wording(_headline(judgement), checks, advice)
    if key == "too_tall":
        return Wording(
            HEADLINES_OF_NOTES[key], [], advice[1:], explanation=advice[0], names_a_line=False
        )
    return Wording(HEADLINES_OF_NOTES[key], checks[:1], advice)


def _headline(judgement: Judgement) -> str:
    verdict, size = judgement.verdict, judgement.failing_size
    if verdict == Verdict.NO_MOVES and judgement.evidence.found.doubt:
        return "Déplacements impossibles à lire avec certitude"
    return HEADLINES[verdict] + ("" if size is None else f" avec {count(size, 'disque')}")
