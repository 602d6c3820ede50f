"""Where games keep their own templates and static files, whether they are built in or installed."""

from importlib.metadata import entry_points
from importlib.util import find_spec
from pathlib import Path


def game_folders(name: str) -> list[Path]:
    """The folder called `name` in each game's package, found without importing the game."""
    installed = {entry.module.partition(".")[0] for entry in entry_points(group="roundkeeper.games")}
    packages = [
        *(built_in for root in _roots("games") for built_in in sorted(root.iterdir())),
        *(root for package in sorted(installed) for root in _roots(package)),
    ]
    return [package / name for package in packages if (package / name).is_dir()]


def _roots(package: str) -> list[Path]:
    spec = find_spec(package)
    return [Path(root) for root in spec.submodule_search_locations or ()] if spec else []
