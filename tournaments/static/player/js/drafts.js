// What has been entered on this phone and is not yet stored on the server, by round number.
//
// A draft is { form, states, past }: the form in use, each form's state, and earlier states for undo.
// Pressing Save adds `queued`, the request to send. At a table that stores each turn, `queued` holds turns.

const PREFIX = "pad:";
const KEPT_FOR_MS = 14 * 24 * 3600 * 1000;

function read(key) {
  try {
    const kept = JSON.parse(localStorage.getItem(key));
    return kept?.rounds ? kept : null;
  } catch {
    return null;
  }
}

/** The address of a pad of this tournament that has something to send. Forgets what is weeks old. */
export function unsentPad(tournament) {
  let found;
  try {
    for (const key of Object.keys(localStorage).filter((key) => key.startsWith(PREFIX))) {
      const kept = read(key);
      if (!kept || Date.now() - kept.at > KEPT_FOR_MS) localStorage.removeItem(key);
      else if (key.includes(tournament) && Object.values(kept.rounds).some((draft) => draft.queued)) found = kept.url;
    }
  } catch {
    // Storage is switched off, so it holds nothing.
  }
  return found;
}

export class Drafts {
  /** False where the browser refuses storage, so that drafts last only as long as the page. */
  kept = true;

  constructor(name, onChangeElsewhere) {
    this.key = PREFIX + name;
    this.rounds = read(this.key)?.rounds ?? {};
    addEventListener("storage", ({ key }) => {
      if (key !== this.key) return;
      this.rounds = read(this.key)?.rounds ?? {};
      onChangeElsewhere();
    });
  }

  /** Lowest first. */
  get numbers() {
    return Object.keys(this.rounds).map(Number);
  }

  get(number) {
    return this.rounds[number];
  }

  update(number, changes) {
    this.rounds[number] = { states: {}, past: [], ...this.rounds[number], ...changes };
    this.write();
  }

  drop(number) {
    delete this.rounds[number];
    this.write();
  }

  write() {
    const kept = { rounds: this.rounds, at: Date.now(), url: location.pathname + location.search };
    try {
      if (this.numbers.length) localStorage.setItem(this.key, JSON.stringify(kept));
      else localStorage.removeItem(this.key);
      this.kept = true;
    } catch {
      this.kept = false;
    }
  }
}
