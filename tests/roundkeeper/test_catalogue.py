"""Every message in the source can be extracted and translated, and the pure packages raise nothing else."""

import ast
from pathlib import Path
from string import Formatter

ROOT = Path(__file__).parents[2]
LITERALS = {"Message": 1, "Plural": 2, "Term": 2}
"""How many of a call's first arguments go into the catalogue."""
SENTENCE_AT = {"Refusal": 1, "SetupError": 0} | {
    f"read_{kind}": 1
    for kind in ("object", "list", "per_seat", "whole", "seat", "flag", "line", "number", "places", "points")
}


def calls(names, *packages):
    for path in sorted(path for package in packages for path in (ROOT / package).rglob("*.py")):
        source = path.read_text("utf-8")
        if any(f"{name}(" in source for name in names):
            for node in ast.walk(ast.parse(source)):
                if isinstance(node, ast.Call) and getattr(node.func, "id", None) in names:
                    yield f"{path.relative_to(ROOT)}:{node.lineno}", node


def test_each_id_is_a_literal_whose_placeholders_are_the_parameters():
    found = list(calls(LITERALS, "games", "roundkeeper", "scoring"))
    assert len(found) > 150
    for where, call in found:
        literals = call.args[: LITERALS[call.func.id]]
        assert all(isinstance(literal, ast.Constant) for literal in literals), where
        for literal in literals:
            fields = [field for field in Formatter().parse(literal.value) if field[1] is not None]
            assert not any(spec or conversion for _, _, spec, conversion in fields), where
            counted = {"count"} if call.func.id == "Plural" else set()
            assert {name for _, name, _, _ in fields} - counted == {each.arg for each in call.keywords}, where


def test_no_refusal_or_its_subject_is_written_as_bare_english():
    found = list(calls(SENTENCE_AT, "games", "scoring"))
    assert len(found) > 100
    for where, call in found:
        for sentence in call.args[SENTENCE_AT[call.func.id] :][:1]:
            if isinstance(sentence, ast.Constant | ast.JoinedStr):
                # A key of the JSON, such as 'dealt', is the same in every language.
                assert " " not in ast.unparse(sentence), where
