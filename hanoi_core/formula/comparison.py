"""Compares two formulas value by value, and chooses among the readings of a typed answer."""

from collections.abc import Callable, Iterable, Iterator
from fractions import Fraction
from typing import Literal, NamedTuple

from hanoi_core.errors import UnreadableError
from hanoi_core.formula.arithmetic import TermValue, evaluate
from hanoi_core.formula.expression import Expression
from hanoi_core.formula.reader import Equality
from hanoi_core.french import number

MOST_DIGITS_SHOWN = 30
SEVERAL_ANSWERS = "Cette phrase contient plusieurs nombres ou formules : n'écrivez que la réponse."

AnswerVerdict = Literal["right", "wrong", "unreadable"]


class CheckedAnswer(NamedTuple):
    verdict: AnswerVerdict
    message: str
    reading: str = ""  # MathML; empty if the text could not be read
    is_true: bool = False  # an equality may hold and not be the one asked for


class UnknownTermError(Exception):
    """An index that the sequence does not have."""


class Comparison(NamedTuple):
    n: int
    found: Fraction | None  # None after a division by zero
    expected: Fraction

    @property
    def holds(self) -> bool:
        return self.found == self.expected

    def describe(self) -> str:
        """The start of a sentence that says what the typed formula gives."""
        found = "divise par zéro" if self.found is None else f"donne {french_value(self.found)}"
        return f"Pour n\u00a0=\u00a0{self.n}, votre formule {found}"


def compare(
    formula: Expression, expected: Iterable[tuple[int, Fraction]], term_value: TermValue
) -> Iterator[Comparison]:
    """The formula against the value expected for each n at which its terms are known."""
    for n, value in expected:
        try:
            yield Comparison(n, evaluate(formula, n, term_value), value)
        except ZeroDivisionError:
            yield Comparison(n, None, value)
        except UnknownTermError:
            continue


def check_readings(
    readings: list[Equality],
    check: Callable[[Equality], CheckedAnswer],
    markup: Callable[[Equality], str],
) -> CheckedAnswer:
    """The verdict on a reading that is right, or else on the likeliest if no other is true."""
    results = []
    for equality in readings:
        try:
            result = check(equality)
        except UnreadableError as error:
            result = CheckedAnswer("unreadable", str(error))
        results.append(result._replace(reading=markup(equality)))
        if result.verdict == "right":
            return results[-1]
    if not results[0].is_true and any(each.is_true for each in results):
        return CheckedAnswer(
            "unreadable",
            "Cette réponse se lit de deux façons. Mettez chaque indice entre parenthèses, comme"
            " dans u(n+1) ou u(n)+1, et notez les produits avec *.",
        )
    return results[0]


def french_value(value: Fraction) -> str:
    if max(abs(value.numerator), value.denominator) >= 10**MOST_DIGITS_SHOWN:
        return f"un nombre de plus de {MOST_DIGITS_SHOWN} chiffres"
    text = number(value.numerator).replace("-", "−")
    return text if value.denominator == 1 else f"{text}/{number(value.denominator)}"
