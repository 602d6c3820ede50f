import pytest

from games import registry


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Puts a package that offers one game on the path."""

    def with_slug(slug):
        source = f"from games.score_sheet.game import ScoreSheet\nclass Golf(ScoreSheet): slug = {slug!r}"
        (tmp_path / f"offers_{slug}.py").write_text(source)
        metadata = tmp_path / "golf-1.dist-info"
        metadata.mkdir()
        (metadata / "METADATA").write_text("Name: golf\nVersion: 1\n")
        (metadata / "entry_points.txt").write_text(f"[roundkeeper.games]\ngolf = offers_{slug}:Golf\n")
        monkeypatch.syspath_prepend(tmp_path)
        registry._games.cache_clear()

    yield with_slug
    registry._games.cache_clear()


def test_an_installed_package_adds_a_game(install):
    install("golf")
    assert registry.get_game(" Golf") is registry.all_games()[-1]


def test_it_cannot_replace_one(install):
    install("swap")
    with pytest.raises(ValueError, match="'swap', which is in use"):
        registry.all_games()
