"""Upgrade in mid-event: `python -m tests.releases.upgrade CHECKOUT [--servers]`.

An earlier release starts three tournaments, and is stopped while rounds wait on offline phones and bots'
tasks wait in the queue. This code then takes over its data and its address, and finishes them.
It needs Chromium. It is not in the suite, because a shallow clone has no earlier release to run.
"""

import json
import sys
from argparse import ArgumentParser
from contextlib import ExitStack, closing
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import expect

from benchmarks.stack.deployment import Deployment, Web
from benchmarks.stack.processes import free_port, wait_for
from benchmarks.stack.servers import PostgreSQL, Redis, running
from tests.releases.phones import CHIPS_ROUND, chromium, finish_waiting_rounds, leave_rounds_waiting, open_pad
from tests.support.browsers import DESKTOP, PHONE, VENUE_HOST


class Venue:
    """One address and one set of data, whichever release serves them."""

    def __init__(self, folder, checkout, browser, variables):
        self.browser, self.port, self.errors = browser, free_port(), []
        self.url = f"http://{VENUE_HOST}:{self.port}"
        variables = {"ROUNDKEEPER_URL": self.url, "ROUNDKEEPER_HOME": str(folder / "data"), **variables}
        for name in ("old", "new"):
            (folder / name).mkdir()
        self.old = Deployment(folder / "old", program=(sys.executable, checkout / "manage.py"), **variables)
        self.new = Deployment(folder / "new", **variables)

    def close(self):
        self.old.close()
        self.new.close()

    def serve(self, deployment, command):
        arguments = ("--port", self.port, "--processes=1")
        self.web = deployment.start(command, *arguments, kind=Web, port=self.port).wait_until_ready()

    def api(self, method, path, body=None):
        answer = self.web.request(method, f"/api/v1/{path}", token=self.organiser["token"], json=body)
        assert answer.ok, f"{method} {path}: {answer.text}"
        return answer.json()

    def begin(self, slug, game, entrants, **stage):
        """Seat a tournament's first heat. Each match gets the `link` of its first seat."""
        settings = {"game": game, "confirmation": "none", "auto_seat": True, "random_seed": slug}
        stages = [{"format": "swiss", "table_size": 2, "heats": 2, **stage}]
        self.api("POST", "tournaments/", {"name": slug, "stages": stages, **settings})
        entered = [self.api("POST", f"tournaments/{slug}/entrants/", each) for each in entrants]
        links = {each["id"]: each["link"] for each in entered}
        matches = self.api("POST", f"tournaments/{slug}/heats/", {"publish": True})["matches"]
        return [match | {"link": links[match["seats"][0]["entrant"]]} for match in matches]

    def open(self, path, **options):
        page = self.browser.new_page(**{"base_url": self.url, "locale": "en-GB", **options})
        page.on("pageerror", lambda error: self.errors.append(f"{page.url}: {error}"))
        page.goto(path)
        return page

    def pad(self, match, **options):
        page = self.open("about:blank", **PHONE, **options)
        open_pad(page, match["link"], match["id"])
        return page

    def expect_new_scripts(self, page):
        build = self.web.get("/").headers["X-Roundkeeper-Build"]
        expect(page.locator(f"script[src='/static/{build}/site/js/live.js']")).to_be_attached()

    def rounds(self, match):
        return self.api("GET", f"matches/{match['id']}/record/")["rounds"]

    def is_over(self, slug):
        return self.api("GET", f"tournaments/{slug}/standings/")["final"]

    def finish(self, slug, round):
        """Enter `round` wherever one is owed, until the last heat is over."""

        def play():
            for match in self.api("GET", f"tournaments/{slug}/matches/?status=playing")["results"]:
                self.api("PUT", f"matches/{match['id']}/rounds/{match['rounds_played'] + 1}/", round)
            return self.is_over(slug)

        wait_for(play, f"{slug} to end")


def people(*names):
    return [{"name": name} for name in names]


def save_scores(page, *scores):
    for field, score in zip(page.locator("#entry input:visible").all(), scores, strict=True):
        field.fill(str(score))
    page.locator("#save").tap()


def rehearse(venue, *, as_laptop):
    venue.organiser = json.loads(venue.old.run("organiser", "ada", "--json").stdout)
    # With no worker, every task stays in the queue.
    venue.serve(venue.old, "web")
    tables = venue.begin("chips", "bag-of-chips", people("Ann", "Bo", "Cy", "Di", "Éloïse", "Fred"))
    [sheet] = venue.begin("sheet", "score-sheet", people("Gus", "Hal"))
    bots = venue.begin("bots", "swap", [{"bot": "greedy"}] * 6, table_size=3)

    # The first stays open throughout.
    _, reloaded, french = phones = [
        venue.pad(match, locale=locale)
        for match, locale in zip(tables, ("en-GB", "en-GB", "fr"), strict=True)
    ]
    scorer = venue.pad(sheet)
    spectator = venue.open("/t/chips/", **PHONE)
    projector = venue.open("/t/chips/projector/", **DESKTOP)
    panel = venue.open("/admin/", **DESKTOP)
    for name in ("username", "password"):
        panel.locator(f"[name={name}]").fill(venue.organiser[name])
    panel.keyboard.press("Enter")
    panel.get_by_role("link", name="chips").first.click()
    expect(panel.locator("[data-live]")).to_be_visible()

    scorer.context.set_offline(True)
    save_scores(scorer, 7, 3)
    for page in phones:
        leave_rounds_waiting(page)
    for page in (*phones, scorer):
        expect(page.locator(".bar__status")).to_contain_text("will be sent")
    assert not any(venue.rounds(match) for match in (*tables, sheet, *bots))
    print("The earlier release is in mid-event.")

    venue.web.stop()
    # These two are put away, so that the old scripts never meet the new server.
    addresses = {reloaded: reloaded.url, french: "/play/"}
    for page in addresses:
        page.goto("about:blank")
    if as_laptop:
        venue.serve(venue.new, "serve")
    else:
        venue.new.run("migrate")
        venue.serve(venue.new, "web")
        # No scheduler, so that only the earlier release's own tasks can start the bots.
        venue.new.worker()
    wait_for(lambda: venue.is_over("bots"), "the bots to finish")
    print("The queued bots have played to the end.")

    for page in (*phones, scorer):
        page.context.set_offline(False)
    for page, address in addresses.items():
        page.goto(address)
    french.locator("[data-unsent] a").tap()
    expect(french.locator("html")).to_have_attribute("lang", "fr")
    for page, match in zip(phones, tables, strict=True):
        venue.expect_new_scripts(page)
        chips = finish_waiting_rounds(page)
        assert [each["chips"] for each in venue.rounds(match)] == chips
    wait_for(lambda: venue.rounds(sheet), "the scores that waited")
    assert venue.rounds(sheet) == [{"scores": [7, 3]}]
    print("Every waiting round is stored once, and every begun round was finished.")

    venue.finish("chips", CHIPS_ROUND)
    venue.finish("sheet", {"scores": [1, 2]})
    for page in (scorer, spectator, projector, panel):
        venue.expect_new_scripts(page)
    expect(spectator.locator("main")).to_contain_text("Éloïse")
    expect(panel.locator("[data-live]")).to_be_visible()
    for slug in ("chips", "sheet", "bots"):
        venue.new.run("audit", slug)
    assert not venue.errors, venue.errors
    assert "Traceback" not in venue.new.logs
    print("All three tournaments are over, and agree with their records.")


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("checkout", type=Path, help="a folder that holds the earlier release")
    parser.add_argument("--servers", action="store_true", help="on a PostgreSQL and a Redis of its own")
    options = parser.parse_args()
    with ExitStack() as stack:
        variables = {}
        if options.servers:
            variables["DATABASE_URL"] = stack.enter_context(running(PostgreSQL)).url
            variables["CELERY_BROKER_URL"] = stack.enter_context(running(Redis)).url
        folder = Path(stack.enter_context(TemporaryDirectory()))
        browser = stack.enter_context(chromium())
        venue = stack.enter_context(closing(Venue(folder, options.checkout.resolve(), browser, variables)))
        try:
            rehearse(venue, as_laptop=not options.servers)
        except Exception:
            print(*venue.errors, venue.old.logs, venue.new.logs, sep="\n", file=sys.stderr)
            raise


if __name__ == "__main__":
    main()
