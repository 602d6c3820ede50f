"""The crawl sees only the states that it sets up. This sees every template and page."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[3]
WHOLE_NAME = re.compile(r"\bplayer\.name\b|\bplayer__name\b|\bwhole_names?\b")
PUBLIC = ("games", "tournaments/templates", "tournaments/templatetags", "tournaments/web")


def test_nothing_outside_the_panel_asks_for_a_whole_name():
    sources = [
        path
        for folder in PUBLIC
        for path in (ROOT / folder).rglob("*")
        if "templates/panel" not in path.as_posix()
    ]
    read = {path: path.read_text("utf-8") for path in sources if path.suffix in (".html", ".py", ".txt")}
    assert read
    assert [path for path, text in read.items() if WHOLE_NAME.search(text)] == []
