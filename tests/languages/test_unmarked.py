"""English that was never marked, found by reading the source. This reaches branches that no crawl does."""

import ast
import re
from pathlib import Path

import pytest
from django.template.base import Lexer, TokenType

from tests.support.wording import shown_texts, untranslated

ROOT = Path(__file__).parents[2]
# Where a variable stood, so that the words on either side of it stay apart.
GAP = " 0 "
SILENT_BLOCKS = {"blocktranslate", "comment"}
# What these hold is a class name or an attribute.
CODE_BLOCKS = {"block width", "block body_attributes"}
# A literal that a template prints: {% firstof name "Nobody" %}, heading="Nobody" or |default:"Nobody".
PRINTED = re.compile(r"""(?<!_\()(?<!context )(["'])((?:(?!\1).)*)\1""")
REFUSALS = {"RosterError", "ValidationError", "ParseError", "add_error", "malformed"}
FLASHES = {"success", "info", "warning", "error"}
# They are for a person at a terminal, or the author of a program.
ENGLISH_BY_DESIGN = (
    "tournaments/management",
    "tournaments/server",
    "tournaments/migrations",
    "tournaments/site",
)


def unmarked_in_template(source):
    html, literals, closing = [], [], None
    for token in Lexer(source).tokenize():
        tag = token.contents.partition(" ")[0] if token.token_type == TokenType.BLOCK else None
        if closing:
            closing = None if tag == closing else closing
        elif token.token_type == TokenType.TEXT:
            html.append(token.contents)
        elif tag in SILENT_BLOCKS or (tag and token.contents in CODE_BLOCKS):
            closing = f"end{tag}"
            html.append(GAP)
        elif token.token_type != TokenType.COMMENT:
            html.append(GAP)
            if tag not in ("translate", "if", "elif"):
                printed = re.sub(
                    r"""_\((["']).*?\1\)|context "[^"]*"|(date|time):"[^"]*\"""", "", token.contents
                )
                literals += [text for _, text in PRINTED.findall(printed) if re.match(r"[A-Z][a-z]+\b", text)]
    return untranslated([*shown_texts("".join(html)), *literals])


def refusal_names(trees):
    """`ServiceError` and all that descend from it, wherever they are defined."""
    classes = [node for tree in trees for node in ast.walk(tree) if isinstance(node, ast.ClassDef)]
    names, before = {"ServiceError"}, set()
    while names != before:
        before = set(names)
        names |= {each.name for each in classes if names & {ast.unparse(base) for base in each.bases}}
    return names | REFUSALS


def unmarked_in_python(tree, refusals):
    for function in (node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)):
        nodes = list(ast.walk(function))
        assigned = [node for node in nodes if isinstance(node, ast.Assign)]
        for call in (node for node in nodes if isinstance(node, ast.Call)):
            owner, _, name = ast.unparse(call.func).rpartition(".")
            if name in refusals or (owner == "messages" and name in FLASHES):
                named = {each.id for arg in call.args for each in ast.walk(arg) if isinstance(each, ast.Name)}
                values = [each.value for each in assigned if ast.unparse(each.targets[0]) in named]
                for given in (*call.args, *values):
                    yield from (f"{given.lineno}: {text}" for text in bare_sentences(given))


def bare_sentences(node):
    match node:
        case ast.Constant(value=str(text)) if re.search(r"[A-Za-z]{2} | [a-z]{2}", text):
            yield text
        case ast.JoinedStr(values=parts) | ast.BoolOp(values=parts):
            for part in parts:
                yield from bare_sentences(part)
        case ast.BinOp(left=first, right=second) | ast.IfExp(body=first, orelse=second):
            yield from (*bare_sentences(first), *bare_sentences(second))
        case ast.Call(func=ast.Attribute(value=text, attr="format")):
            yield from bare_sentences(text)


def test_no_template_has_text_outside_a_translate_tag():
    paths = [
        path
        for folder in ("tournaments", "games")
        for path in ROOT.glob(f"{folder}/**/templates/**/*")
        if path.suffix in (".html", ".txt")
    ]
    assert len(paths) > 200
    found = {str(path.relative_to(ROOT)): unmarked_in_template(path.read_text("utf-8")) for path in paths}
    assert {path: texts for path, texts in found.items() if texts} == {}


def test_no_refusal_or_flash_message_is_a_bare_literal():
    paths = {path.relative_to(ROOT).as_posix(): path for path in ROOT.glob("tournaments/**/*.py")}
    trees = {
        name: ast.parse(path.read_bytes())
        for name, path in paths.items()
        if not name.startswith(ENGLISH_BY_DESIGN)
    }
    refusals = refusal_names(trees.values())
    assert {"Conflict", "TooFast"} < refusals
    assert [
        f"{name}:{each}" for name, tree in trees.items() for each in unmarked_in_python(tree, refusals)
    ] == []


@pytest.mark.parametrize(
    ("source", "caught"),
    [
        ("{% if rare %}<p>Nobody</p>{% endif %}", True),
        ('<input placeholder="Name">', True),
        ('<nav aria-label="Table {{ number }}">', True),
        ('{% include "partials/empty.html" with heading="Nobody yet" %}', True),
        ('{{ name|default:"Nobody" }}', True),
        ('{% include "partials/empty.html" with heading=_("Nobody yet") %}', False),
        ('<p class="muted">{% blocktranslate %}Table {{ n }}{% endblocktranslate %}</p>{# Why #}', False),
    ],
)
def test_the_reading_of_templates(source, caught):
    assert bool(unmarked_in_template(source)) is caught


@pytest.mark.parametrize(
    ("source", "caught"),
    [
        ('raise Conflict("full", "It is full.")', True),
        ('message = f"Table {n} is full."; raise Conflict("full", message)', True),
        ('messages.success(request, "Added %s." % name)', True),
        ('raise RosterError(_("Empty.") if empty else "No names.")', True),
        ('raise Conflict("full", _("Table %(n)s is full.") % {"n": n})', False),
    ],
)
def test_the_reading_of_python(source, caught):
    tree = ast.parse(f"def act(): {source}")
    assert any(unmarked_in_python(tree, {"Conflict", *REFUSALS})) is caught
