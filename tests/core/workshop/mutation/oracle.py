"""Says whether a program does what a statement asks. It imports nothing from the project.

It runs the program with plain `exec`, on larger sizes and more pegs than the judges use.
"""

import re
import sys
from itertools import permutations, product


class Endless(BaseException):
    pass


class Subject:
    def __init__(self, source):
        self.moves, self.has_recursed, self.source = [], False, source
        self.names = {"deplacer": lambda source, target: self.moves.append((source, target))}
        exec(compile(source, "mutant", "exec"), self.names)

    def look(self, names):
        """Called at each step of the program."""

    def call(self, n, function, *arguments):
        """Call it with a budget of lines that is ample for `n` discs."""
        left, running = 2_000 + 100 * 2**n, []
        self.moves.clear()

        def follow(frame, event, value):
            nonlocal left
            if (left := left - 1) < 0 or len(running) > 60:
                raise Endless
            self.look(self.names)
            if event == "call":
                self.has_recursed |= frame.f_code in running
                running.append(frame.f_code)
            elif event == "return":
                running.pop()
            return follow

        before = sys.gettrace()
        sys.settrace(follow)
        try:
            return function(*arguments)
        finally:
            sys.settrace(before)


def best_game(n, source, target):
    """The one shortest game, from the binary digits of each move's number."""
    spare = ({*"ABC"} - {source, target}).pop()
    pegs = (source, spare, target) if n % 2 else (source, target, spare)
    return [(pegs[(k & k - 1) % 3], pegs[((k | k - 1) + 1) % 3]) for k in range(1, 2**n)]


def check_counting(subject):
    for n in range(12):
        assert subject.call(n, subject.names["nombre_de_coups"], n) == 2**n - 1
    assert subject.has_recursed and not re.search(r"\*\*|\b(for|while|pow)\b", subject.source)


def check_moving(subject, name, sizes):
    for n in sizes:
        for pegs in list(permutations("ABC"))[: 6 if n < 6 else 1]:
            subject.call(n, subject.names[name], n, *pegs)
            assert subject.moves == best_game(n, *pegs[:2])


def check_iterative(subject):
    for n in range(10):
        subject.call(n, subject.names["hanoi_iteratif"], n)
        assert subject.moves == best_game(n, "A", "C") and not subject.has_recursed


def check_class(subject):
    def stacks(game):
        return {peg: list(stack) for peg, stack in game.tours.items()}

    def holding(places):
        return {p: [d for d in range(len(places), 0, -1) if places[d - 1] == p] for p in "ABC"}

    for n, (target, spare) in product(range(8), ("CB", "BC")):
        game = subject.call(n, subject.names["TourDeHanoi"], n)
        assert stacks(game) == holding("A" * n)
        subject.call(n, game.resoudre, n, "A", target, spare)
        assert (subject.moves, stacks(game)) == (best_game(n, "A", target), holding(target * n))
    for places, (source, target) in product(product("ABC", repeat=4), permutations("ABC", 2)):
        game, places, is_refused = subject.names["TourDeHanoi"](4), "".join(places), False
        for peg, discs in holding(places).items():
            game.tours[peg].clear()
            game.tours[peg].extend(discs)
        try:
            subject.call(0, game.deplacer_disque, source, target)
        except ValueError:
            is_refused = True
        is_legal = source in places and target not in places[: places.index(source)]
        after = places.replace(source, target, 1) if is_legal else places
        assert (is_refused, stacks(game)) == (not is_legal, holding(after))


CHECKS = {
    "compter": check_counting,
    "deux-disques": lambda subject: check_moving(subject, "petite_tour", range(3)),
    "hanoi": lambda subject: check_moving(subject, "hanoi", range(10)),
    "classe": check_class,
    "iteratif": check_iterative,
}


def really(exercise, source):
    """One of "right", "wrong" and "endless"."""
    try:
        CHECKS[exercise](Subject(source))
    except Endless:
        return "endless"
    except Exception:
        return "wrong"
    return "right"


def free_game(source, n):
    """What a free program does when it is told `n`: "best", "other", "none" or "endless".

    Also says whether it then ends without an exception.
    """
    subject, pegs = Subject(""), {}

    def look(names):
        """A disc has moved once it is on another of the `piles`, and on that one only."""
        held = [(disc, peg) for peg, stack in names.get("piles", {}).items() for disc in stack]
        for disc, peg in held if len(held) == n else ():
            if pegs.setdefault(disc, peg) != peg:
                subject.moves.append((pegs[disc], peg))
                pegs[disc] = peg

    subject.look = look
    subject.names["input"] = lambda question: str(n)
    subject.names["print"] = lambda *words: subject.moves.append(
        tuple(word for word in words if word != "->")
    )
    try:
        subject.call(n, exec, compile(source, "mutant", "exec"), subject.names)
        ends_well = True
    except Endless:
        return "endless", False
    except Exception:
        ends_well = False
    is_best = any(subject.moves == best_game(n, *ends) for ends in permutations("ABC", 2))
    return "best" if is_best else "other" if subject.moves else "none", ends_well
