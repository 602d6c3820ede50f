"""From saving a round to seeing it on the other phones, in Chromium: `python -m benchmarks.open_pads`.

The time runs from sending the round until the last of three open pads has drawn it. It is taken with
streams, and again from a server that holds none, where the pads poll.
"""

import random
import shutil
import time
from collections.abc import Iterator
from statistics import median

from playwright.sync_api import Page, expect, sync_playwright

from benchmarks.events import Table, make_tournament, publish, tables_of
from benchmarks.stack.deployment import Web
from benchmarks.stack.scratch import scratch_deployment
from tournaments.web.actors import COOKIE

TABLES = 4
NOTE_THE_TIME = """document.addEventListener("live:shown", () => requestAnimationFrame(() => {
  document.documentElement.dataset.drawn = Date.now();
}))"""


def delays(web: Web, table: Table, phones: list[Page]) -> Iterator[float]:
    scorer, *others = table.tokens
    for phone, token in zip(phones, others, strict=True):
        phone.context.add_cookies([{"name": COOKIE, "value": token, "url": web.url}])
        phone.goto(f"{web.url}/play/m/{table.match}/")
    for number, data in enumerate(table.rounds, 1):
        # Any moment between two polls is as likely as another.
        time.sleep(1 + 3 * random.random())
        sent = time.time()
        path = f"/api/v1/matches/{table.match}/rounds/{number}/"
        web.request("PUT", path, token=scorer, json=data).raise_for_status()
        # Looking at the pages sooner would take the processor from them.
        time.sleep(0.5)
        for phone in phones:
            expect(phone.get_by_text(f"Round {number}, as saved")).to_be_attached(timeout=30_000)
        time.sleep(0.1)
        yield (
            max(int(phone.locator("html").get_attribute("data-drawn") or 0) for phone in phones) / 1000 - sent
        )


def measure(way: str, web: Web, tables: list[Table]) -> None:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        phones = [browser.new_page() for _ in range(3)]
        for phone in phones:
            phone.add_init_script(NOTE_THE_TIME)
        seconds = [delay for table in tables for delay in delays(web, table, phones)]
    print(
        f"{way}: median {median(seconds):.2f} s, slowest {max(seconds):.2f} s, of {len(seconds)}", flush=True
    )


def main() -> None:
    with scratch_deployment() as deployment:
        for way, streams in (("With streams", "100"), ("Polling", "0")):
            deployment.env["ROUNDKEEPER_STREAMS"] = streams
            measure(way, deployment.web(), tables_of(publish(make_tournament(4 * TABLES))))


if __name__ == "__main__":
    main()
