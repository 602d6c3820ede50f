"""A library that is imported is asked for by name, with bounds, and not left to arrive with another."""

import ast
import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parents[1]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
SHIPPED = ("games", "roundkeeper", "scoring", "seeds", "tournaments")
UNSHIPPED = ("benchmarks", "tests")


def imported_by(folders):
    found = set()
    for path in (path for folder in folders for path in (ROOT / folder).rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                found |= {alias.name.partition(".")[0] for alias in node.names}
            elif isinstance(node, ast.ImportFrom) and not node.level:
                found.add(node.module.partition(".")[0])
    return found - {*sys.stdlib_module_names, *SHIPPED, *UNSHIPPED, "_typeshed"}


def bounded(lines):
    return {
        canonicalize_name(each.name)
        for each in map(Requirement, lines)
        if {bound.operator for bound in each.specifier} in ({">=", "<"}, {"=="})
    }


def test_every_library_that_is_imported_has_a_lower_and_an_upper_bound():
    makers = packages_distributions()
    always = bounded(PROJECT["dependencies"])
    extras = bounded(line for lines in PROJECT["optional-dependencies"].values() for line in lines)

    for folders, allowed in ((SHIPPED, always), (UNSHIPPED, always | extras)):
        assert [
            module
            for module in sorted(imported_by(folders))
            if not allowed & set(map(canonicalize_name, makers.get(module, [module])))
        ] == []
