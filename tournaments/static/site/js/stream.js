// A page's one stream of server-sent events. It carries only the news that something has changed: see docs/api.md.

const KINDS = ["standings", "seating", "match", "entrant", "tables"];
// The server pings every 10 to 12 seconds. Wifi can drop a connection without either end being told.
const SILENCE_MS = 16_000;
const SOON_MS = 2000;
const LATER_MS = 30_000;
const WITHOUT_STREAMS_MS = 120_000;

export class Stream {
  /** `onNews` is given the seconds over which the screens that were told should spread their requests. */
  constructor(url, { onNews, onLost }) {
    Object.assign(this, { url, onNews, onLost, source: null, alive: false, failures: 0, notBefore: 0 });
    // A browser keeps only six connections to a host, so a tab that nobody is looking at holds none.
    document.addEventListener("visibilitychange", () => this.open());
    addEventListener("pageshow", ({ persisted }) => persisted && this.open());
    addEventListener("pagehide", () => this.close());
    this.open();
  }

  open() {
    this.close();
    if (document.hidden) return;
    const wait = this.notBefore - performance.now();
    if (wait > 0) return void (this.timer = setTimeout(() => this.open(), wait));

    const source = (this.source = new EventSource(this.url));
    for (const kind of KINDS) {
      source.addEventListener(kind, ({ data }) => {
        this.heard();
        this.onNews(JSON.parse(data).spread ?? 0);
      });
    }
    source.addEventListener("ping", () => {
      this.heard();
      this.failures = 0;
    });
    source.addEventListener("end", ({ data }) => {
      const { reason } = JSON.parse(data);
      if (reason === "forbidden") this.onNews(SOON_MS / 1000);
      this.drop(reason === "unavailable" ? WITHOUT_STREAMS_MS : undefined);
    });
    // A closed source was refused, perhaps because the server holds all the streams that it may.
    source.addEventListener("error", () => this.drop(source.readyState === EventSource.CLOSED ? LATER_MS : undefined));
    this.awaitWord();
  }

  heard() {
    this.alive = true;
    this.awaitWord();
  }

  awaitWord() {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.drop(), SILENCE_MS);
  }

  /** Give this connection up, and try another later. The jitter keeps a hall from coming back in step. */
  drop(wait = Math.min(SOON_MS * 2 ** this.failures, LATER_MS)) {
    if (!this.source) return;
    this.failures += 1;
    this.notBefore = performance.now() + wait * (1 + Math.random());
    this.open();
    this.onLost();
  }

  close() {
    clearTimeout(this.timer);
    this.source?.close();
    this.source = null;
    this.alive = false;
  }
}
