from tournaments.site.game_packages import game_folders


def test_a_game_package_brings_the_folders_that_it_has(tmp_path, monkeypatch):
    (tmp_path / "dominoes/templates").mkdir(parents=True)
    (tmp_path / "dominoes/__init__.py").write_text("raise RuntimeError('settings must not import a game')")
    details = tmp_path / "dominoes-1.dist-info"
    details.mkdir()
    (details / "METADATA").write_text("Name: dominoes\nVersion: 1\n")
    (details / "entry_points.txt").write_text("[roundkeeper.games]\ndominoes = dominoes.game:Dominoes\n")
    monkeypatch.syspath_prepend(tmp_path)

    *built_in, installed = game_folders("templates")
    assert installed == tmp_path / "dominoes/templates"
    assert [folder.parent.name for folder in built_in] == ["bag_of_chips", "score_sheet", "swap"]
    assert not [folder for folder in game_folders("static") if tmp_path in folder.parents]
