import pytest
from django.core.exceptions import ImproperlyConfigured

from tests.support.skips import posix_only
from tournaments.server.home import open_home, read_secret_key


@posix_only
def test_each_folder_has_a_private_key_that_lasts(tmp_path, monkeypatch):
    monkeypatch.setenv("ROUNDKEEPER_HOME", str(tmp_path / "new" / "home"))
    home = open_home()

    key = read_secret_key(home)

    assert len(key) >= 50
    assert key == read_secret_key(home) != read_secret_key(tmp_path)
    assert [(file.name, file.stat().st_mode & 0o777) for file in home.iterdir()] == [("secret-key", 0o600)]


def test_a_folder_that_cannot_be_made_is_named(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("ROUNDKEEPER_HOME", str(tmp_path / "file" / "home"))

    with pytest.raises(ImproperlyConfigured, match=r"file/home.*ROUNDKEEPER_HOME"):
        open_home()
