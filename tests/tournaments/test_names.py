import pytest

from tournaments.names import finds, name_key, visible


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Émile Groß", "émile groß"),
        ("Émile Groß", "E\u0301MILE GROSS"),
        ("Émile Groß", " Émi\u200ble\xa0 Gro\xadß\u200d"),
        ("Ada", "Ａｄａ\u3164"),
        ("O'Neil", "O’Neil"),
        ("İpek Işık", "ipek ışık"),
        ("Οδυσσέας", "ΟΔΥΣΣΈΑΣ"),
    ],
)
def test_one_name_has_one_key(one, other):
    assert name_key(one) == name_key(other)


@pytest.mark.parametrize(("one", "other"), [("René", "Rene"), ("Ann Lee", "Annlee"), ("🎲", "♟️")])
def test_other_names_have_other_keys(one, other):
    assert name_key(one) != name_key(other)


@pytest.mark.parametrize("name", ["\u200b", "\u3164", "\u2800 \u2800", "\u200d\ufe0f", "\u202e\U000e0041"])
def test_a_name_that_draws_nothing_is_empty(name):
    assert visible(name) == ""


@pytest.mark.parametrize("name", ["نیک\u200cنام", "👩\u200d🚀", "♟️"])
def test_characters_that_shape_a_name_stay(name):
    assert visible(name) == name


def test_a_search_ignores_accents_case_and_order():
    assert finds("gross emi", "Émile Groß")
    assert finds("Sören", "Søren Łukasz")
    assert not finds("emile lee", "Émile Groß")
