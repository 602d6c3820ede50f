// The round that this phone is entering: which one it is, its state, and what can be done with it.
import { Checker } from "./checker.js";
import { Drafts } from "./drafts.js";
import { Outbox, same } from "./outbox.js";
import { readTable } from "./server.js";

const MOST_UNDOS = 40;
const TYPING_PAUSE_MS = 350;
const SAVING_PATIENCE_MS = 3000;

export class Entry {
  /** Each form's pad, by name. The first is the whole round. */
  pads = {};
  table = readTable();

  constructor(name, onChange) {
    this.onChange = onChange;
    this.drafts = new Drafts(name, this.table.shape, () => this.refresh());
    this.checker = new Checker(() => this.refresh());
    this.outbox = new Outbox(this.drafts, this.wasPlayed.bind(this), (answer) => this.refresh(answer));
  }

  /** The number of a draft that cannot go on the pad: turns that were refused, or a round for other seats. */
  get stuck() {
    return this.drafts.numbers.find((n) => !this.drafts.get(n).queued && (this.drafts.get(n).unplayed || !this.drafts.fits(n)));
  }

  /** A draft that the table has overtaken comes first, then the first round that is not saved anywhere. */
  get number() {
    const { next, open, correcting, by_turns: byTurns } = this.table;
    if (this.stuck) return this.stuck;
    if (correcting || byTurns) return next;
    if (this.justSaved && this.justSaved === this.outbox.next && !this.outbox.failures) return this.justSaved;
    const overtaken = this.drafts.numbers.find((n) => !this.drafts.get(n).queued && (n < next || !open));
    let number = overtaken ?? next;
    while (this.drafts.get(number)?.queued) number += 1;
    return number;
  }

  get draft() {
    return this.drafts.get(this.number);
  }

  /** Whether there is a round to enter, as far as this phone can know. */
  get open() {
    if (this.stuck || !this.drafts.numbers.every((n) => this.drafts.fits(n))) return false;
    if (this.draft && !this.table.by_turns) return true;
    const { open, last_round: last } = this.table;
    return open && this.number <= (last ?? Infinity) && !this.drafts.get(this.number - 1)?.final;
  }

  get form() {
    return this.draft?.form ?? this.chosenForm ?? this.formOf(this.table.stored);
  }

  get state() {
    return this.draft?.states[this.form] ?? this.fresh(this.form);
  }

  /** The round, once the pad is full or the engine has said that it is over. */
  get round() {
    return this.table.by_turns ? null : (this.pads[this.form].round(this.state) ?? this.checker.answer?.entry ?? null);
  }

  get sending() {
    return Boolean(this.draft?.queued) && !this.table.by_turns;
  }

  get maySave() {
    const { refusal, rival } = this.checker.answer ?? {};
    return this.open && this.round !== null && !refusal && !rival && !this.sending;
  }

  /** Whether the round is the one before over again, as it is when two people each enter it. */
  get repeats() {
    const { number, table, round } = this;
    if (this.draft?.refusal?.code === "same_as_before") return true;
    if (number > table.next) return same(this.drafts.get(number - 1)?.queued?.round, round);
    const pad = this.pads[this.form];
    const state = number === table.next && !table.correcting && table.stored && pad.read(table.stored, table.stored_outcome);
    return Boolean(state) && same(pad.round(state), round);
  }

  get mayUndo() {
    if (this.discarded) return true;
    if (this.sending || !this.drafts.numbers.every((n) => this.drafts.fits(n)) || this.stuck) return false;
    if (this.draft?.queued) return this.outbox.failures > 0;
    return Boolean(this.draft?.past.length || this.drafts.get(this.number - 1)?.queued?.round);
  }

  formOf(round) {
    const names = Object.keys(this.pads);
    return (round && names.find((name) => this.pads[name].read(round))) || names[0];
  }

  fresh(form) {
    return (this.table.correcting && this.pads[form].read(this.table.stored, this.table.stored_outcome)) || this.pads[form].empty();
  }

  choose(form) {
    if (this.sending) return;
    this.chosenForm = form;
    if (this.draft) this.drafts.update(this.number, { form, past: [], refusal: null });
    this.refresh();
  }

  /** A typed change is checked after a pause, and is undone in its own field. */
  change(state, { typed = false } = {}) {
    if (this.sending) return;
    this.keep(state, typed ? [] : [...(this.draft?.past ?? []), this.state].slice(-MOST_UNDOS));
    this.refresh(null, typed ? TYPING_PAUSE_MS : 0);
  }

  undo() {
    const past = this.draft?.past ?? [];
    const queued = this.draft?.queued;
    if (this.discarded) this.drafts.update(this.discarded.number, this.discarded.draft);
    else if (queued?.turns.length === 1) this.drafts.drop(this.number);
    else if (queued) this.drafts.update(this.number, { queued: { ...queued, turns: queued.turns.slice(0, -1) }, steps: this.draft.steps?.slice(0, -1) });
    else if (past.length) this.keep(past.at(-1), past.slice(0, -1));
    else this.drafts.update(this.number - 1, { queued: null, final: false });
    this.refresh();
  }

  keep(state, past) {
    const { number, form } = this;
    const states = { ...this.draft?.states, [form]: state };
    const blank = Object.keys(states).every((name) => same(states[name], this.fresh(name)));
    this.chosenForm = form;
    if (blank && !this.draft?.queued) this.drafts.drop(number);
    else this.drafts.update(number, { form, states, past, round: this.pads[form].round(state), refusal: null });
  }

  /** Put a round that was taken back on the pad again, so that one slip does not mean entering all of it. */
  restore(number, { stored, stored_outcome: outcome }) {
    const form = this.formOf(stored);
    const state = this.pads[form].read(stored, outcome);
    if (state && !this.drafts.get(number)) this.drafts.update(number, { form, states: { [form]: state } });
  }

  /** Undo brings the draft back, until something else is entered or the table moves on. */
  discard() {
    this.discarded = { number: this.number, draft: this.draft, version: this.table.version };
    this.drafts.drop(this.number);
    this.refresh();
  }

  save(extras) {
    const { number, form, state, round } = this;
    const states = { ...this.draft?.states, [form]: state };
    const final = this.checker.answer?.finished;
    this.drafts.update(number, { form, states, final, refusal: null, queued: { ...extras, round, ...this.seen(number) } });
    // The round stays on the screen while an answer is likely. After that the table can play on.
    this.justSaved = number;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      this.justSaved = null;
      this.refresh();
    }, SAVING_PATIENCE_MS);
    this.refresh();
  }

  /** How the table stands, as far as it bears on one round. The server sends back a round for which that has changed. */
  seen(number) {
    const { version, lineup, taken_back: takenBack } = this.table;
    return { version, lineup, taken_back: takenBack[number] ?? 0 };
  }

  /** Whether a stuck draft could be stored after all. */
  get maySendAgain() {
    const { unplayed, round, refusal } = this.drafts.get(this.stuck) ?? {};
    return unplayed ? [undefined, "stale_version"].includes(refusal.code) : Boolean(round);
  }

  sendAgain() {
    const { stuck } = this;
    const { unplayed, round, shape } = this.drafts.get(stuck);
    const seen = this.seen(stuck);
    const queued = unplayed ? { version: seen.version, turns: unplayed } : { ...seen, round, lineup: shape };
    this.drafts.update(stuck, { queued, unplayed: null, refusal: null });
    this.refresh();
  }

  /** At a table that stores each turn. The label says what was lost if the server refuses it. */
  turn(step, label) {
    const { version = this.table.version, turns = [] } = this.draft?.queued ?? {};
    const steps = [...(turns.length ? (this.draft.steps ?? []) : this.table.steps), step];
    const queued = { version, turns: [...turns, { step: { ...step, turn: turns.length ? 0 : this.table.view.turn }, label }] };
    this.drafts.update(this.number, { states: {}, past: [], queued, steps });
    this.refresh();
  }

  wasPlayed(step, number) {
    const { next, outcome } = readTable();
    return number === next - 1 && Boolean(Object.values(this.pads)[0].holds?.(outcome, step));
  }

  refresh(answer, delay) {
    // The pads were made for the seats as they were. The drafts wait for the new page.
    if (readTable().seats !== this.table.seats) return location.reload();
    this.table = readTable();
    if (this.table.by_turns) this.forgetLateThrows();
    this.ask(delay);
    if ((this.draft && !this.stuck) || this.discarded?.version !== this.table.version) this.discarded = null;
    if (this.checker.answer?.same && this.draft && !this.sending) {
      this.drafts.drop(this.number);
      return this.refresh();
    }
    this.onChange(answer);
    if (!this.outbox.failures) this.outbox.send();
  }

  /** A throw that was being entered here is of no use once the table has one. */
  forgetLateThrows() {
    const { next, view } = this.table;
    for (const number of this.drafts.numbers) {
      const { queued, unplayed } = this.drafts.get(number);
      const isThrow = !queued && !unplayed && this.drafts.fits(number);
      if (isThrow && (number !== next || !view?.needs_chance)) this.drafts.drop(number);
    }
  }

  ask(delay) {
    const { number, table } = this;
    if (!this.open || table.by_turns || number > table.next) return this.checker.ask(null);
    const [pad, state] = [this.pads[this.form], this.state];
    const round = pad.round(state);
    const steps = round === null && pad.steps?.(state, number, table);
    const subject = round !== null ? { round } : steps && { steps };
    this.checker.ask(subject ? { ...subject, number, version: table.version } : null, table.last_round, delay);
  }

  /** What a pad draws from, besides its own state. */
  get sight() {
    const { number, table, checker } = this;
    // Once the other version has been taken back, nothing stands in this one's way.
    const outdated = this.draft?.refusal?.code === "round_differs" && number >= table.next;
    return {
      number,
      table,
      view: table.by_turns ? table.view : (checker.answer?.view ?? null),
      unchecked: table.by_turns ? this.outbox.failures > 0 : number > table.next || (checker.waiting && checker.unchecked),
      unsent: this.draft?.queued?.turns?.map((turn) => turn.step) ?? [],
      refusal: (outdated ? null : this.draft?.refusal) ?? checker.answer?.refusal ?? null,
    };
  }
}
