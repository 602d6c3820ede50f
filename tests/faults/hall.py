"""A heat of people and a heat of bots, both under way on real processes, and watched from outside."""

import json
import signal
import sqlite3
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress

import psycopg
import requests

from benchmarks.stack.processes import wait_for
from tests.faults.onlooker import Onlooker

TABLES = 3
BOT_TABLES = 6
POINTS = (7, 5, 3, 1)


def scores(table, number):
    """No two rounds are alike, and the seats finish in their own order."""
    return {"scores": [1000 * table + number + lead for lead in (3, 2, 1, 0)]}


class Hall:
    def __init__(self, deployment):
        self.deployment = deployment
        self.token = json.loads(deployment.run("organiser", "ada", "--json").stdout)["token"]
        deployment.scheduler()
        self.web = deployment.web()
        self.create("bots", "swap", [{"bot": "greedy"}] * 4 * BOT_TABLES)
        people = self.create("people", "score-sheet", [{}] * 4 * TABLES, options={"rounds": 200})
        self.tokens = {entrant["id"]: entrant["token"] for entrant in people}
        self.matches = self.post("tournaments/people/heats/", publish=True)["matches"]
        self.acknowledged = {match["id"]: [] for match in self.matches}
        tables = ",".join(f"match:{match}" for match in self.acknowledged)
        self.onlookers = Onlooker(self.web, "people", tables), Onlooker(self.web, "bots", "standings")
        # What the phones were told: a status, or "no answer".
        self.answers = Counter()
        self.wanted = 0
        self.closing_time = threading.Event()
        self.pool = ThreadPoolExecutor(TABLES)
        self.phones = [self.pool.submit(self._play, match) for match in self.matches]

    def post(self, path, **body):
        answer = self.web.request("POST", f"/api/v1/{path}", token=self.token, json=body)
        assert answer.status_code in (200, 201), answer.text
        return answer.json()

    def create(self, slug, game, entrants, **settings):
        stages = [{"format": "swiss", "table_size": 4, "heats": 4}]
        self.post("tournaments/", name=slug, slug=slug, game=game, stages=stages, **settings)
        path = f"tournaments/{slug}/entrants/"
        return [self.post(path, name=f"{slug} {number}", **each) for number, each in enumerate(entrants)]

    def _play(self, match):
        """As a pad does: send a round until it is acknowledged, and never again after that."""
        token, saved = self.tokens[match["seats"][0]["entrant"]], self.acknowledged[match["id"]]
        while True:
            number = len(saved) + 1
            data, path = scores(match["table"], number), f"/api/v1/matches/{match['id']}/rounds/{number}/"
            status = "no answer"
            with suppress(requests.RequestException):
                status = self.web.request("PUT", path, token=token, json=data).status_code
            self.answers[status] += 1
            if status == 200:
                saved.append(data)
            if self.closing_time.wait(0 if status == 200 and self.rush() else 0.7):
                return

    def rush(self):
        return sum(map(len, self.acknowledged.values())) < self.wanted

    def wait_for_rounds(self):
        """Until each table has saved two more, which they send as fast as they can for a while yet."""
        before = {match: len(saved) for match, saved in self.acknowledged.items()}
        self.wanted = sum(before.values()) + 5 * TABLES
        wait_for(
            lambda: all(len(self.acknowledged[match]) >= count + 2 for match, count in before.items()),
            "every table to save rounds",
        )

    def sql(self, statement):
        url = self.deployment.env.get("DATABASE_URL")
        file = self.deployment.home / "roundkeeper.sqlite3"
        with closing(psycopg.connect(url) if url else sqlite3.connect(file, timeout=20)) as database:
            cursor = database.execute(statement)
            rows = cursor.fetchall() if cursor.description else []
            database.commit()
        return rows

    def bot_matches(self, condition):
        return self.sql(f"SELECT COUNT(*) FROM tournaments_match WHERE dealt AND {condition}")[0][0]

    def seat_bots(self):
        self.post("tournaments/bots/heats/", publish=True)

    def kill_a_worker_in_mid_match(self):
        """Start one, and freeze it for a moment whenever it seems to have begun a match, to be sure."""
        worker, begun = self.deployment.worker(), "bot_attempts > 0 AND NOT finished"
        while worker.running:
            assert self.bot_matches("NOT finished"), "The worker was never caught in a match."
            if self.bot_matches(begun):
                worker.send(signal.SIGSTOP)
                if self.bot_matches(begun):
                    worker.kill()
                worker.send(signal.SIGCONT)
            time.sleep(0.01)
        assert worker.popen.returncode == -signal.SIGKILL

    def seat_bots_and_stall(self):
        """Hold the worker and the phones in mid-write, until the PostgreSQL connection returned is closed."""
        blocker = psycopg.connect(self.deployment.env["DATABASE_URL"])
        blocker.execute("LOCK TABLE tournaments_round IN SHARE MODE")
        self.seat_bots()
        wait_for(lambda: self.bot_matches("bot_attempts > 0 AND NOT finished"), "the worker to begin")
        return closing(blocker)

    def skip_the_wait(self):
        """Let the next sweep send again what would otherwise be given 15 seconds to arrive."""
        self.sql(
            "UPDATE tournaments_match SET bots_due_at = '2000-01-01 00:00:00' WHERE bots_due_at IS NOT NULL"
        )

    def wait_for_bots(self):
        wait_for(lambda: not self.bot_matches("status != 'confirmed'"), "the bots to finish", seconds=60)

    def stop_playing(self):
        self.closing_time.set()
        self.pool.shutdown()

    def close(self):
        self.stop_playing()
        for onlooker in self.onlookers:
            onlooker.close()

    def streams_are_current(self):
        people, bots = (onlooker.heard for onlooker in self.onlookers)
        versions = self.sql("SELECT id, version FROM tournaments_match WHERE NOT dealt")
        revision = self.web.get("/api/v1/tournaments/bots/standings/").json()["revision"]
        told = all(people["match", match]["version"] == version for match, version in versions)
        return told and bots["standings", None]["revision"] == revision

    def check_that_nothing_was_lost(self):
        self.wait_for_rounds()
        self.stop_playing()
        for phone in self.phones:
            phone.result()
        assert self.answers.keys() <= {200, 503, "no answer"}
        for match, saved in self.acknowledged.items():
            stored = self.sql(f"SELECT data FROM tournaments_round WHERE match_id = {match} ORDER BY number")
            assert [json.loads(data) if isinstance(data, str) else data for (data,) in stored] == saved
            entries = f"tournaments_auditentry WHERE match_id = {match} AND action = 'round.entered'"
            assert self.sql(f"SELECT COUNT(*) FROM {entries}") == [(len(saved),)]
            self.post(f"matches/{match}/call-time/")
            self.post(f"matches/{match}/confirm/")
        wait_for(self.streams_are_current, "the streams to tell of the last changes", seconds=10)
        # The web server was killed once, and they outlasted everything else.
        assert [onlooker.connections for onlooker in self.onlookers] == [2, 2]
        earned = {
            seat["entrant"]: POINTS[seat["seat"] - 1] for each in self.matches for seat in each["seats"]
        }
        assert self.standings("people", "points") == earned
        heats = self.bot_matches("finished") // BOT_TABLES
        assert set(self.standings("bots", "played").values()) == {heats} != {0}
        assert self.sql("SELECT COUNT(*) FROM tournaments_round WHERE version > 1") == [(0,)]
        with ThreadPoolExecutor() as pool:
            audits = pool.map(lambda slug: self.deployment.run("audit", slug).stdout, ("people", "bots"))
        assert all(report.endswith(": 0 differences.\n") for report in audits)

    def standings(self, slug, column):
        rows = self.web.get(f"/api/v1/tournaments/{slug}/standings/").json()["standings"]
        return {row["entrant"]: row[column] for row in rows}
