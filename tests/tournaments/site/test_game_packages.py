from tournaments.site.game_packages import game_folders


def test_a_game_package_brings_the_folders_that_it_has(tmp_path, monkeypatch):
    (tmp_path / "dominoes/templates").mkdir(parents=True)
    (tmp_path / "dominoes/__init__.py").write_text("raise RuntimeError('settings must not import a game')")
    details = tmp_path / "dominoes-1.dist-info"
    details.mkdir()
    (details / "METADATA").write_text("Name: dominoes\nVersion: 1\n")
    (details / "entry_points.txt").write_text("[roundkeeper.games]\ndominoes = dominoes.game:Dominoes\n")
    monkeypatch.syspath_prepend(tmp_path)

    assert game_folders("templates") == [tmp_path / "dominoes/templates"]
    assert game_folders("static") == []
