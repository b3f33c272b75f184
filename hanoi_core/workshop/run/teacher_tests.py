"""Reads a teacher's tests, `assert` lines or doctests, as pieces of code to run in order."""

import ast
import builtins
import re
import sys
import textwrap
from collections.abc import Iterator
from typing import Any, NamedTuple

from hanoi_core.errors import FieldError
from hanoi_core.french import quote
from hanoi_core.workshop.run.compiling import COMPILE_ERRORS, check_syntax, parse

if sys.version_info >= (3, 14):
    # `ast.unparse` imports it late, and the browser is sent only what is imported at the top.
    import _ast_unparse  # noqa: F401

MOST_TESTS = 50
# Leaves in `_result` what each failed `assert` noted. A doctest prints its value, as at a prompt.
SCRIPT = """\
globals()["_failed"] = []
exec(compile(_code, "<tests>", _mode), globals())
_result = _failed[:1]
"""
# In place of an `assert`. Its note holds the call, its variables, the two values and the message.
# The note is written first, in case the test catches an error of the pupil's function.
_CHECK = """\
_failed.append([{call!r}, {context}, "", "", ""])
_got = ({got})
_expected = ({expected})
if {condition}:
    _failed.pop()
else:
    _message = ({message})
    _failed[-1][2:] = [f"{{_got!r:.5000}}", f"{sign}{{_expected!r:.5000}}", f"{{_message!s:.200}}"]
"""
# Not the `doctest` module, which would add its debugger and `unittest` to every download.
_EXAMPLE = re.compile(
    r"^ *>>>(?P<source>.*(?:\n *\.\.\.(?: .*)?$)*)"
    r"""(?P<output>(?:\n(?! *(?:$|>>>|assert\b)).*)*)""",
    re.M,
)
_DOCSTRING_QUOTES = re.compile(r"""^\s*("{3}|'{3})|("{3}|'{3})$""", re.M)
_REST_OF_FUNCTION = re.compile(r"\A(?:(?: .*)?\n)+(?=\S)")  # after the doctests in its docstring
_TYPOGRAPHY = str.maketrans("\u00a0\u202f‘’“”", "  ''\"\"")


class Piece(NamedTuple):
    """One statement, or one example of a doctest."""

    text: str  # as the pupil reads it
    code: str
    output: str | None = None  # what a doctest must print


Test = list[Piece]  # what prepares it, then what checks


def count_tests(text: str) -> int:
    return len(read_tests(text))


def read_tests(text: str) -> list[Test]:
    """Raises FieldError if they cannot be read, or if there are none or too many."""
    text = "\n".join(line.rstrip() for line in text.splitlines())
    try:
        tests = _grouped(text)
    except FieldError:  # perhaps pasted from a word processor
        tests = _grouped(text.translate(_TYPOGRAPHY).expandtabs(4))
    if len(tests) > MOST_TESTS:
        raise FieldError("tests", f"Il y a {len(tests)} tests : la limite est de {MOST_TESTS}.")
    if not set(needed_names(tests)) - {*dir(builtins), "deplacer", "_failed"}:
        raise FieldError(
            "tests",
            "Ces tests réussiraient sans le programme de l'élève. S'ils contiennent votre solution,"
            " retirez-la.",
        )
    return tests


def needed_names(tests: list[Test]) -> list[str]:
    """The names that the tests read, and may expect from the pupil's program."""
    nodes = [node for test in tests for piece in test for node in ast.walk(parse(piece.code))]
    read, own = set[str](), set[str]()
    for node in nodes:
        match node:
            case ast.Name(name, ast.Load()):
                read.add(name)
            case ast.Name(name) | ast.FunctionDef(name) | ast.ClassDef(name) | ast.arg(name):
                own.add(name)
    return sorted(read - own)


def _grouped(text: str) -> list[Test]:
    tests: list[Test] = [[]]
    for piece, is_check in _pieces(text):
        tests[-1].append(piece)
        if is_check:
            tests.append([])
    *tests, rest = tests
    if (
        tests and rest and rest[-1].output is not None
    ):  # a doctest that expects nothing to be printed
        tests.append(rest)
    if not tests:
        raise FieldError(
            "tests",
            "Aucun test n'a été trouvé : écrivez des lignes assert, ou des doctests (>>>) suivis de"
            " leur résultat.",
        )
    return tests


def _pieces(text: str) -> Iterator[tuple[Piece, bool]]:
    """Each piece, and whether it checks something. Among doctests, other text is only prose."""
    parts = _EXAMPLE.split(text)
    if len(parts) > 1:
        parts = _EXAMPLE.split(_DOCSTRING_QUOTES.sub("\n", text.expandtabs(4)))
    for index in range(0, len(parts), 3):
        if len(parts) == 1:
            yield from _statements(text)
        elif re.search(r"^\s*assert\b", parts[index], re.M):
            yield from _statements(_REST_OF_FUNCTION.sub("", parts[index]))
        if example := parts[index + 1 : index + 3]:
            source = re.sub(r"\n *\.\.\. ?", "\n", example[0]).strip()
            output = textwrap.dedent(example[1]).strip().replace("<BLANKLINE>", "")
            if _asserts(tree := _parsed(source)) and not output:
                yield from _statements(source)
            elif tree.body and not (_imports_program(tree.body[0]) or "+SKIP" in source):
                yield Piece(source, f"{source}\n", output), bool(output)


def _statements(text: str) -> Iterator[tuple[Piece, bool]]:
    checkers: set[str] = set()  # functions such as `verifie(n, attendu)`
    for statement in _flattened(_Asserts().visit(_parsed(textwrap.dedent(text))).body):
        if isinstance(statement, ast.ClassDef):  # such as a stack, which guards itself
            yield Piece(ast.unparse(statement), ast.unparse(statement)), False
            continue
        names = {node.id for node in ast.walk(statement) if isinstance(node, ast.Name)}
        is_check = _asserts(statement) or not checkers.isdisjoint(names)
        if isinstance(statement, ast.FunctionDef) and is_check:
            checkers.add(statement.name)
            is_check = False
        shown = ast.unparse(statement.test if isinstance(statement, ast.Assert) else statement)
        yield Piece(shown, ast.unparse(_Checks(statement).visit(statement))), is_check


def _flattened(body: list[ast.stmt]) -> Iterator[ast.stmt]:
    """Opens `if __name__ == …` and `def test():`, so that each `assert` counts on its own."""
    opened = set()
    for statement in (waiting := list(body)):
        match statement:
            case ast.If(test=ast.Compare(left=ast.Name("__name__"))):
                waiting += statement.body
            case ast.FunctionDef(name, ast.arguments(args=[])) if _is_plain_test(statement):
                opened.add(name)
                yield from _flattened(statement.body)
            case ast.Expr(ast.Call(ast.Name(name))) if name in opened:
                pass
            case _ if not _imports_program(statement):
                yield statement


class _Asserts(ast.NodeTransformer):
    """Writes as a plain `assert` each other way to check, which would otherwise always pass."""

    def visit(self, node: ast.AST) -> Any:
        match node:
            case ast.Assert(ast.Tuple([test, message])):
                return ast.Assert(test, message)
            case ast.Expr(ast.Compare() as test):
                return ast.Assert(test)
            case ast.Raise(ast.Name("AssertionError")):
                return ast.Assert(ast.Constant(False))
            case ast.Raise(ast.Call(ast.Name("AssertionError" | "Exception"), messages)):
                return ast.Assert(ast.Constant(False), next(iter(messages), None))
        return self.generic_visit(node)


class _Checks(ast.NodeTransformer):
    """Rewrites each `assert` of a statement so that it notes what it got and what it expected."""

    def __init__(self, statement: ast.stmt) -> None:
        nodes = list(ast.walk(statement))
        targets = [n for x in nodes if isinstance(x, ast.For) for n in ast.walk(x.target)]
        self.variables = {each.id for each in targets if isinstance(each, ast.Name)}
        if isinstance(statement, ast.FunctionDef):
            self.variables |= {each.arg for each in statement.args.args}

    def visit_Assert(self, node: ast.Assert) -> ast.AST:
        got, expected, sign, condition = node.test, "True", "", "_got"
        match node.test:
            case ast.UnaryOp(ast.Not(), operand):
                got, expected, condition = operand, "False", "not _got"
            case ast.Compare(left, [ast.Eq() | ast.Is() as operator], [right]):
                got, other = (right, left) if _calls(right) and not _calls(left) else (left, right)
                expected = ast.unparse(other)
                condition = f"_got {'is' if isinstance(operator, ast.Is) else '=='} _expected"
            case ast.Compare(left, [operator], [right]) if _calls(left):
                got, expected = left, ast.unparse(right)
                compared = ast.Compare(ast.Name("_got"), [operator], [ast.Name("_expected")])
                condition = ast.unparse(compared)
                sign = condition.removeprefix("_got ").removesuffix("_expected")
        read = {each.id for each in ast.walk(got) if isinstance(each, ast.Name)}
        values = ", ".join(f"{name} = {{{name}!r:.40}}" for name in sorted(read & self.variables))
        check = _CHECK.format(
            call=ast.unparse(got),
            context=f"f'{values}'",
            got=ast.unparse(got),
            expected=expected,
            condition=condition,
            sign=sign,
            message=ast.unparse(node.msg) if node.msg else "''",
        )
        return ast.If(ast.Constant(True), parse(check).body, [])


def _parsed(source: str) -> ast.Module:
    try:
        check_syntax(source)
    except COMPILE_ERRORS as error:
        line = source.split("\n")[: getattr(error, "lineno", 1)][-1]
        raise FieldError("tests", f"Python ne peut pas lire cette ligne : {quote(line)}.") from None
    tree = parse(source)
    if refused := next(filter(None, map(_unusable_module, ast.walk(tree))), ""):
        raise FieldError(
            "tests",
            f"Écrivez ces tests sans {refused} : des lignes assert ou des doctests, qui appellent"
            " les fonctions de l'élève par leur nom.",
        )
    return tree


def _unusable_module(node: ast.AST) -> str:
    """One that would make the tests fail for every pupil."""
    match node:
        case ast.Name("pytest" | "unittest" as name):
            return name
        case ast.ImportFrom("pytest" | "unittest" | "numpy" as name):
            return name
        case ast.ImportFrom(_, names) if _imports_program(node) and any(n.asname for n in names):
            return quote(ast.unparse(node))
        case ast.Import(names):
            if {each.name.partition(".")[0] for each in names} - sys.stdlib_module_names:
                return quote(ast.unparse(node))
    return ""


def _imports_program(statement: ast.AST) -> bool:
    """As in `from solution import *`: here the tests already see the program's names."""
    package = (getattr(statement, "module", "") or "").partition(".")[0]
    return isinstance(statement, ast.ImportFrom) and package not in sys.stdlib_module_names


def _asserts(tree: ast.AST) -> bool:
    return any(isinstance(node, ast.Assert) for node in ast.walk(tree))


def _is_plain_test(function: ast.FunctionDef) -> bool:
    return _asserts(function) and not any(isinstance(x, ast.Return) for x in ast.walk(function))


def _calls(tree: ast.AST) -> bool:
    return any(isinstance(node, ast.Call) for node in ast.walk(tree))
