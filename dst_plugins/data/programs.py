"""SMCalFlow's programs, which are Lisp expressions, and when two are the same."""

import json
import re

from dst_plugins import InputError, limits

SLOT = "program"
EXECUTED = "execute"  # the act that gives a turn the program which the system ran before it

Expression = str | list["Expression"]

_TOKEN = re.compile(r'"(?:\\.|[^"\\])*"?|[()^]|[^\s()^"]+', re.DOTALL)
_NUMBER = re.compile(r"-?\d+(\.\d+)?")
_TYPE = "^"  # `^type expression`


def tokens(program: str) -> list[str]:
    return _TOKEN.findall(program)


def unquote(string: str) -> str:
    """A string token's text, trimmed."""
    try:
        return json.loads(string, strict=False).strip()
    except ValueError:
        raise InputError("a program has a string that is not closed, or has an unknown escape") from None


def quote(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def parse(program: str) -> Expression:
    """Nested lists of tokens, with strings trimmed."""
    stack: list[list[Expression]] = [[]]
    for token in tokens(program):
        if token == "(":
            limits.check("levels of nesting in a program", len(stack), limits.NESTING)
            stack.append([])
            stack[-2].append(stack[-1])
        elif len(stack) == 1:
            raise InputError("a program has something outside its brackets")
        elif token == ")":
            stack.pop()
        else:
            stack[-1].append(quote(unquote(token)) if token.startswith('"') else token)
    if len(stack) != 1 or len(stack[0]) != 1:
        raise InputError("a program must be one expression whose brackets are all closed")
    return stack[0][0]


def render(expression: Expression) -> str:
    if isinstance(expression, str):
        return expression
    parts = [render(part) + ("" if part == _TYPE else " ") for part in expression]
    return f"({''.join(parts).removesuffix(' ')})"


def same_program(first: str, second: str) -> bool:
    """Exact match, with named arguments sorted, numbers to one decimal and strings trimmed."""
    try:
        return _canonical(parse(first)) == _canonical(parse(second))
    except InputError:
        return False


def _canonical(expression: Expression) -> str:
    if isinstance(expression, str):
        return f"{float(expression):.1f}" if _NUMBER.fullmatch(expression) else expression
    arguments: list[list[str]] = []
    owed = 0  # parts that the last argument still lacks: a name takes one more, and `^` two
    for part in map(_canonical, expression):
        if not owed:
            arguments.append([])
        arguments[-1].append(part)
        owed = max(owed - 1, 0) + (2 if part == _TYPE else part.startswith(":"))
    # The first part is the function, even where it is a getter such as `:start`.
    named = sorted(argument for argument in arguments[1:] if argument[0].startswith(":"))
    others = arguments[:1] + [argument for argument in arguments[1:] if not argument[0].startswith(":")]
    return f"({' '.join(part for argument in others + named for part in argument)})"
