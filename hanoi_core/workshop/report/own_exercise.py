"""Words the verdict on a teacher's own exercise."""

from typing import Any

from hanoi_core.french import count
from hanoi_core.workshop.judge.judgement import Judgement, Verdict
from hanoi_core.workshop.report.checks import HEADLINES, ReportCheck, Wording, check
from hanoi_core.workshop.report.exercise import note_in_french
from hanoi_core.workshop.report.free import free_wording
from hanoi_core.workshop.report.messages import LONGEST_CITATION, code, in_french

_TOWER_HEADLINES = {
    "other_tower": "Ce n'est pas la tour demandée",
    "tower_unchecked": "La tour demandée n'a pas pu être vérifiée",
}
_TOWER_MESSAGES = {
    "other_tower": "Le programme porte {:disque} de {} à {}, alors que l'énoncé demande {:disque}"
    " de {} à {}.",
    "tower_unchecked": "Le programme sait transférer une tour, mais l'atelier n'a pas pu s'assurer"
    " qu'il porte {:disque} de {} à {}. Nommez les piquets A, B et C, et terminez le programme par"
    " l'appel qui déplace cette tour.",
}


def own_wording(judgement: Judgement) -> Wording:
    values: dict[str, Any] = {note.key: note.values for note in judgement.notes}
    results: list[Any] = [note.values for note in judgement.notes if note.key == "test"]
    checks = [check(f"Test {i}", passed, code(text)) for i, (text, passed) in enumerate(results, 1)]
    passed, total = sum(bool(is_right) for _, is_right in results), len(results)
    if "tower" in values:
        discs, source, target, is_moved = values["tower"]
        name = f"Porte {count(discs, 'disque')} de {source} à {target}"
        checks.append(check(name, is_moved))
        if passed == total and judgement.tests and judgement.tests[1] == total + 1:
            return _tower_wording(judgement, checks)
    headline = f"{count(passed, 'test réussi', 'tests réussis')} sur {total}"
    if judgement.verdict == Verdict.OPTIMAL:
        headline = "Tous les tests réussissent" if total > 1 else "Le test réussit"
    elif not results:  # the program failed before the first test
        headline = HEADLINES[judgement.verdict]
    first = next((i for i, (_, is_right) in enumerate(results, 1) if not is_right), 0)
    advice = [f"Test {first} : {_fault(values)}"] if first else []
    advice += [note_in_french(note) for note in judgement.notes if note.key.startswith("own_line")]
    return Wording(headline, checks, advice)


def _tower_wording(judgement: Judgement, checks: list[ReportCheck]) -> Wording:
    """Every test has passed, so the verdict is about the tower."""
    notes = tuple(x for x in judgement.notes if x.key not in ("test", "tower"))
    if notes and (headline := _TOWER_HEADLINES.get(notes[0].key)):
        return Wording(headline, checks, [in_french(notes[0], _TOWER_MESSAGES)])
    words = free_wording(judgement._replace(notes=notes))
    return words._replace(checks=checks + words.checks)


def _fault(values: dict[str, Any]) -> str:
    if "test_value" in values:
        call, got, expected, variables, message = values["test_value"]
        context = f"avec {code(variables)}, " if variables else ""
        remark = f" Le test précise : {code(message)}." if message else ""
        if call == "False":  # a line that a right program does not reach
            return f"le programme ne fait pas ce que le test attend.{remark}"
        return f"{context}{_difference(call, 'vaut', got, expected)}{remark}"
    if "test_output" in values:
        example, got, expected = values["test_output"]
        return _difference(example, "donne", got, expected)
    return f"{code(values['test_stopped'][0])} s'arrête avant de donner un résultat."


def _difference(call: str, verb: str, got: str, expected: str) -> str:
    """Long values are quoted from a little before the place where they differ."""
    got, expected = (text.strip().replace("\n", " ⏎ ") for text in (got, expected))
    shared = next(i for i in range(len(got) + 1) if i == len(got) or got[i] != expected[i : i + 1])
    if shared > LONGEST_CITATION - 20:
        got, expected = (f"…{text[shared - 20 :]}" for text in (got, expected))
    found = f"{verb} {code(got)}" if got else "ne renvoie ni n'affiche rien"
    wanted = f"attend {code(expected)}" if expected else "n'attend rien"
    return f"{code(call)} {found}, alors que le test {wanted}."
