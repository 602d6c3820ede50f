"""Two monkeys at one table, on bad wifi. What a pad called saved is stored once, and nothing else is.

The seed fixes what the monkeys try, but not how fast the server answers, so a failure prints their diaries.
"""

import json
import os
import re
import time
from collections import Counter
from dataclasses import replace
from pathlib import Path
from random import Random
from unittest import mock

import pytest
from playwright.sync_api import expect

from games.replay import same_round, verify
from tests.browser.pads import WITH_A_BOT, sit, status
from tests.factories import Event, fresh, player
from tournaments.services.base.records import record_of
from tournaments.services.matches import late_rounds, moves
from tournaments.services.matches.confirmation import dispute

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("at_venue")]

SEEDS = range(int(os.environ.get("FUZZ_RUNS", "1")))
TABLES = {
    "score sheet": (lambda: Event(2, options={"rounds": 30}), 70),
    "bag of chips": (lambda: Event(2, game="bag-of-chips"), 170),
    "swap": (lambda: Event(2, game="swap"), 130),
    "swap with a bot": (lambda: Event(2, WITH_A_BOT, game="swap"), 110),
}
# How readily each kind of button is tapped. The first that fits counts.
WEIGHTS = [
    ("[data-action], [data-opens=dispute], [data-choose], [data-negate], .typing button", 0),
    (".languages button", 0),
    ("#save, #save-again, #send-again, #play-on, [data-throw]", 40),
    ("[data-pass], [data-takes] button, dialog button", 20),
    ("#stuck button, #verdict button, #overtaken button", 15),
    ("[data-choices] button", 6),
    ("#undo, [data-opens=take-back]", 2),
    ("*", 0.1),
]
# In one spell of play the monkeys may undo or take back every round. They then play on.
MOST_SPELLS = 6
FATES = ["lost request", "lost reply", "slow reply", "sign-in page", None, None]


class Monkey:
    def __init__(self, page, match, seat, random):
        page.add_init_script(path=Path(__file__).with_name("phone.js"))
        self.page, self.random = sit(page, match, seat), random
        self.set_network(random.choices(FATES, k=100))

    def act(self):
        acts = [self.tap, self.double_tap, self.type, self.change_network, self.reload]
        self.random.choices(acts, [70, 10, 20, 10, 1.5])[0]()

    def tap(self, times=1):
        aim = [WEIGHTS, self.random.random(), self.random.random() < 0.8]
        if spot := self.page.evaluate("(args) => aim(...args)", aim):
            self.page.mouse.click(**spot, click_count=times)

    def double_tap(self):
        before, began = len(self.diary), time.monotonic()
        self.tap(times=2)
        # On a stalled machine the two may be too far apart to be a double tap.
        if time.monotonic() - began < 0.45:
            assert self.page.evaluate("new Set(window.pressed?.filter(Boolean)).size") <= 1
            assert len(sent_by_hand(self.diary[before:])) <= 1

    def type(self):
        # Now and then both monkeys enter the same round, or one enters it twice.
        scores = ["1", str(self.random.choice([0, self.random.randrange(1000), self.random.randrange(1000)]))]
        self.page.evaluate(
            """(scores) => document.querySelectorAll("#entry .score-field input").forEach((field, seat) => {
                if (!field.checkVisibility() || document.querySelector("dialog[open]")) return;
                field.value = scores[seat];
                field.dispatchEvent(new Event("input", { bubbles: true }));
            })""",
            scores,
        )

    def change_network(self):
        self.set_network(["away"] if self.random.random() < 0.2 else self.random.choices(FATES, k=100))

    def set_network(self, fates):
        fates = json.dumps([fate or "fine" for fate in fates])
        self.page.evaluate(
            "(fates) => { sessionStorage.fates = fates; dispatchEvent(new Event('online')); }", fates
        )

    def reload(self):
        self.page.reload()
        expect(self.page.locator("#loading")).to_have_count(0)

    def come_to_rest(self):
        self.set_network([])
        self.reload()
        expect(status(self.page)).not_to_contain_text(re.compile("Saving|when the connection is back"))

    @property
    def diary(self):
        return self.page.evaluate("JSON.parse(sessionStorage.diary ?? '[]')")


def requests_in(draft):
    """What a draft has waiting to be sent: its round, or each of its turns."""
    queued = (draft or {}).get("queued") or {}
    steps = [{**turn["step"], "turn": None} for turn in queued.get("turns", ())]
    return [{"round": queued["round"]}] if "round" in queued else steps


def changes_in(diary):
    return [(each, requests_in(each["was"]), requests_in(each["is"])) for each in diary if "number" in each]


def sent_by_hand(diary):
    """Each round or turn that came to wait for the server, with its number. Only a press does that."""
    added = [(each, new[len(old) :]) for each, old, new in changes_in(diary) if len(new) > len(old)]
    assert all(each["by"] for each, _ in added)
    return [(each["number"], request) for each, requests in added for request in requests]


def let_go(diary):
    """Each round or turn that the phone stopped holding by itself, which is how a pad calls it saved."""
    for each, old, new in changes_in(diary):
        if each["by"]:
            continue
        sent_back = each["is"] and not each["is"]["queued"]
        if not sent_back:
            yield from ((each["number"], request) for request in old[: len(old) - len(new)])
        if each["is"] is None and not old and each["was"]["round"] and not each["was"]["unplayed"]:
            yield each["number"], {"round": each["was"]["round"]}


def as_step(number, step):
    throw = step.get("chance") and sorted(step["chance"]["dice"])
    return json.dumps([number, throw, step.get("seat"), step.get("move")], sort_keys=True)


@pytest.fixture
def stored_steps():
    """Each step that people's phones had the server store. A round's steps are not kept once it is whole."""
    steps, store = [], moves._store

    def spy(actor, match, before, after):
        store(actor, match, before, after)
        steps.append(as_step(before.number, after.steps[-1]))

    with mock.patch.object(moves, "_store", spy):
        yield steps


@pytest.fixture
def stored_rounds():
    """Each round that a phone had the server store, with the record that it followed."""
    rounds, enter = [], late_rounds.enter_round

    def spy(actor, match, record, number, data):
        enter(actor, match, record, number, data)
        rounds.append(replace(record_of(match), ending=None))

    with mock.patch.object(late_rounds, "enter_round", spy):
        yield rounds


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("table", TABLES)
def test_what_a_pad_calls_saved_is_stored_once_and_nothing_else_is(
    new_phone, stored_steps, stored_rounds, table, seed
):
    random, (make_event, acts) = Random(f"{table} {seed}"), TABLES[table]
    [match] = make_event().seat()
    people = [seat.number for seat in match.seats.all() if not seat.bot]
    monkeys = [Monkey(new_phone(), match, seat, random) for seat in people]
    monkey = monkeys[0]
    for spell in range(MOST_SPELLS):
        for count in range(acts):
            if random.random() < 0.08:
                monkey = random.choice(monkeys)
            if (spell, count) == (0, acts // 2):
                dispute(actor=player(match, people[0]), match=match, reason="The monkeys are at it")
            monkey.act()
        for monkey in monkeys:
            monkey.come_to_rest()
        if any(list(let_go(each.diary)) for each in monkeys):
            break

    diary = [each for monkey in monkeys for each in monkey.diary]
    print(*diary, sep="\n")
    sent, called_saved = sent_by_hand(diary), list(let_go(diary))
    print(
        f"{len(sent)} sent, {len(called_saved)} called saved:",
        Counter(each["fate"] for each in diary if "fate" in each),
    )
    assert called_saved, "The monkeys saved nothing, so nothing was tested."
    assert verify(record_of(fresh(match)).to_json())["valid"]
    for each in (each for each in diary if "saved" in each):
        assert not each["holding"]
        for number in re.findall(r"\d+", each["saved"]):
            assert match.rounds.filter(number=number).exists()

    if table == "swap with a bot":
        for monkey in monkeys:
            assert not Counter(as_step(*each) for each in let_go(monkey.diary)) - Counter(stored_steps)
        assert not Counter(stored_steps) - Counter(as_step(*each) for each in sent)
        return

    def is_last_of(record, number, request):
        return number == len(record.rounds) and same_round(record, number, request["round"])

    assert len(stored_rounds) == match.rounds.count()
    for each in called_saved:
        assert any(is_last_of(record, *each) for record in stored_rounds), f"Lost: {each}"
    for record in stored_rounds:
        press = next((each for each in sent if is_last_of(record, *each)), None)
        assert press, f"Invented or doubled: round {len(record.rounds)}, {record.rounds[-1]}"
        sent.remove(press)
