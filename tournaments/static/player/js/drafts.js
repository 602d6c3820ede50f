// What has been entered on this phone and is not yet stored on the server, by round number.
// It stays until the server has it or a person throws it away.
//
// A draft has:
//   form, states, past   the form in use, each form's state, and earlier states for undo
//   shape                the seats and options for which it was entered. Its states fit no other pad.
//   round                what the states amount to, once they are a whole round
//   queued               the request to send, from the press of Save. Where each turn is stored, it holds `turns`.
//   steps                with `turns`: the whole round so far, which the server forgets if the match is stopped
//   refusal, returned    the server's reason for refusing it, which goes when the draft is changed, and a flag, which stays
//   unplayed             the turns that the server sent back

const PREFIX = "pad:";

function read(key) {
  try {
    const kept = JSON.parse(localStorage.getItem(key));
    return kept?.rounds ? kept : null;
  } catch {
    return null;
  }
}

function keysFrom(start) {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(start));
  } catch {
    // Storage is switched off, so it holds nothing.
    return [];
  }
}

function store(key, kept) {
  if (Object.keys(kept.rounds).length) localStorage.setItem(key, JSON.stringify(kept));
  else localStorage.removeItem(key);
}

/** Each pad of a tournament at which Save was pressed for something that the server does not have. */
export function padsHolding(tournament) {
  return keysFrom(`${PREFIX}${tournament}:`).flatMap((key) => {
    const { rounds = {}, url } = read(key) ?? {};
    const drafts = Object.values(rounds);
    const refused = drafts.some((draft) => !draft.queued && (draft.returned || draft.refusal));
    return refused || drafts.some((draft) => draft.queued) ? [{ url, refused, throwAway: () => localStorage.removeItem(key) }] : [];
  });
}

export class Drafts {
  /** False where the browser refuses storage, so that drafts last only as long as the page. */
  kept = true;
  rounds = {};

  constructor(name, shape, onChangeElsewhere) {
    this.key = PREFIX + name;
    this.shape = shape;
    this.reread();
    this.adopt();
    const follow = () => {
      this.reread();
      onChangeElsewhere();
    };
    addEventListener("storage", ({ key }) => key === this.key && follow());
    // A page that the Back button brings back has heard of no change since it was left.
    addEventListener("pageshow", ({ persisted }) => persisted && follow());
  }

  /** Lowest first. */
  get numbers() {
    return Object.keys(this.rounds).map(Number);
  }

  get(number) {
    return this.rounds[number];
  }

  /** Whether a draft was entered for the seats and options that the table has now. */
  fits(number) {
    return (this.get(number)?.shape ?? this.shape) === this.shape;
  }

  update(number, changes) {
    this.reread();
    this.rounds[number] = { states: {}, past: [], shape: this.shape, ...this.rounds[number], ...changes };
    this.write();
  }

  drop(number) {
    this.reread();
    delete this.rounds[number];
    this.write();
    this.adopt();
  }

  reread() {
    if (this.kept) this.rounds = read(this.key)?.rounds ?? {};
  }

  /**
   * Roundkeeper 0.1 kept a match's drafts under a key for each shape, and a correction's likewise, with its
   * round in the address. They move here. One whose round number is taken waits until that is free.
   */
  adopt() {
    const [match, correcting = null] = this.key.split("/");
    for (const key of keysFrom(`${match}:`)) {
      const old = read(key);
      if (!old || new URL(old.url, location.href).searchParams.get("round") !== correcting) continue;
      for (const number of Object.keys(old.rounds).filter((number) => !this.get(number))) {
        this.update(number, { ...old.rounds[number], shape: key.slice(match.length + 1) });
        delete old.rounds[number];
      }
      if (this.kept) store(key, old);
    }
  }

  write() {
    try {
      store(this.key, { rounds: this.rounds, url: location.pathname + location.search });
      this.kept = true;
    } catch {
      this.kept = false;
    }
  }
}
