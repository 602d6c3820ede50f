"""Where installed game packages keep their own templates and static files."""

from importlib.metadata import entry_points
from importlib.util import find_spec
from pathlib import Path


def game_folders(name: str) -> list[Path]:
    """The folder called `name` in each package that registers a game, found without importing it."""
    packages = {entry.module.partition(".")[0] for entry in entry_points(group="roundkeeper.games")}
    specs = [spec for package in sorted(packages) if (spec := find_spec(package))]
    folders = [Path(root, name) for spec in specs for root in spec.submodule_search_locations or ()]
    return [folder for folder in folders if folder.is_dir()]
