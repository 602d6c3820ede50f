import pytest
from django.template import Context, Template
from django.template.loader import render_to_string

from games.registry import get_game
from games.replay import verify
from tournaments.templatetags.games import by_name, game_styles


def draw_round(slug, outcome):
    template = Template('{% load games %}{% include slug|game_template:"round" %}')
    return template.render(Context({"slug": slug, "outcome": outcome, "names": ["Ada", "<b>"]}))


def test_a_game_without_templates_shows_its_scores_by_seat():
    page = draw_round("toy", {"scores": [3, -1.125]})
    assert "&lt;b&gt;" in page
    assert "−1.125" in page


def test_a_game_without_templates_or_scores_is_shown_in_words():
    page = draw_round("toy", {"hands_shown": [{"left": "rock"}, {"left": "<i>"}], "draw": False})
    assert "hands shown" in page
    assert "left: rock; left: &lt;i&gt;" in page
    assert "<dd>no</dd>" in page


def test_only_a_game_with_styles_gets_a_link():
    assert "games/swap/pieces.css" in game_styles("swap")
    assert game_styles("toy") == ""


@pytest.mark.parametrize("edition", ["2021", "2021-ca", "2026"])
def test_a_card_pictures_its_chips_in_the_editions_colours(edition):
    for card in get_game("bag-of-chips").describe({"edition": edition})["cards"]:
        face = render_to_string("games/bag-of-chips/card.html", {"card": card})
        assert card["wording"] in face
        assert face.count('class="crisp ') == len(card["chips"])
        assert all(f"colour-{chip['colour']}" in face for chip in card["chips"])


def test_a_swap_chip_has_the_organisers_colour_and_its_ranks_symbol():
    components = get_game("swap").describe({"show_grey": "pink"})
    chip = render_to_string("games/swap/chip.html", {"colour": "grey", "components": components})
    assert "token--grey colour-pink" in chip
    assert 'aria-label="pink"' in chip


def test_a_sentence_names_the_players_and_their_names_stay_text():
    names = ["Seat 2", "<b>\\1", "Cy", "Di"]
    record = {"game": "score-sheet", "players": 4, "rounds": [], "ending": {"forfeits": [4]}}
    assert by_name(verify(record)["decided_by"], names) == (
        "<bdi>Di</bdi> forfeited, and <bdi>Seat 2</bdi>, <bdi>&lt;b&gt;\\1</bdi> and <bdi>Cy</bdi> "
        "share first place."
    )


def test_a_plain_sentence_is_not_searched_for_seats():
    assert by_name("Seat 1 has <9> seats 2", ["Ada", "Bo"]) == "Seat 1 has &lt;9&gt; seats 2"
