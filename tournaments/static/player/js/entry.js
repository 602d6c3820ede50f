// The round that this phone is entering: which one it is, its state, and what can be done with it.
import { Checker } from "./checker.js";
import { Drafts } from "./drafts.js";
import { Outbox } from "./outbox.js";
import { readTable } from "./server.js";

const MOST_UNDOS = 40;
const TYPING_PAUSE_MS = 350;
const SAVING_PATIENCE_MS = 3000;
const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);

export class Entry {
  /** Each form's pad, by name. The first is the whole round. */
  pads = {};
  table = readTable();

  constructor(name, onChange) {
    this.onChange = onChange;
    this.drafts = new Drafts(name, () => this.refresh());
    this.checker = new Checker(() => this.refresh());
    this.outbox = new Outbox(this.drafts, this.wasPlayed.bind(this), (answer) => this.refresh(answer));
  }

  /** A draft that the table has overtaken comes first, then the first round that is not saved anywhere. */
  get number() {
    const { next, open, correcting, by_turns: byTurns } = this.table;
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

  get mayUndo() {
    if (this.sending) return false;
    if (this.draft?.queued) return this.outbox.failures > 0;
    return Boolean(this.discarded || this.draft?.past.length || this.drafts.get(this.number - 1)?.queued?.round);
  }

  formOf(round) {
    const names = Object.keys(this.pads);
    return (round && names.find((name) => this.pads[name].read(round))) || names[0];
  }

  fresh(form) {
    return (this.table.correcting && this.pads[form].read(this.table.stored)) || this.pads[form].empty();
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
    this.outbox.refusal = null;
    this.keep(state, typed ? [] : [...(this.draft?.past ?? []), this.state].slice(-MOST_UNDOS));
    this.refresh(null, typed ? TYPING_PAUSE_MS : 0);
  }

  undo() {
    const past = this.draft?.past ?? [];
    const queued = this.draft?.queued;
    if (this.discarded) this.drafts.update(this.discarded.number, this.discarded.draft);
    else if (queued?.turns.length === 1) this.drafts.drop(this.number);
    else if (queued) this.drafts.update(this.number, { queued: { ...queued, turns: queued.turns.slice(0, -1) } });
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
    else this.drafts.update(number, { form, states, past, refusal: null });
  }

  /** Put a round that was taken back on the pad again, so that one slip does not mean entering all of it. */
  restore(number, round) {
    const form = this.formOf(round);
    const state = this.pads[form].read(round);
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
    // Each stored round advances the version by one.
    const before = number > this.table.next && this.drafts.get(number - 1)?.queued;
    const version = before ? before.version + 1 : this.table.version;
    const states = { ...this.draft?.states, [form]: state };
    const final = this.checker.answer?.finished;
    this.drafts.update(number, { form, states, final, refusal: null, queued: { ...extras, round, version } });
    // The round stays on the screen while an answer is likely. After that the table can play on.
    this.justSaved = number;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      this.justSaved = null;
      this.refresh();
    }, SAVING_PATIENCE_MS);
    this.refresh();
  }

  /** At a table that stores each turn. The label says what was lost if the server refuses it. */
  turn(step, label) {
    const { version = this.table.version, turns = [] } = this.draft?.queued ?? {};
    this.outbox.refusal = null;
    const queued = { version, turns: [...turns, { step: { ...step, turn: turns.length ? 0 : this.table.view.turn }, label }] };
    this.drafts.update(this.number, { states: {}, past: [], queued });
    this.refresh();
  }

  wasPlayed(step, number) {
    const { next, outcome } = readTable();
    return number === next - 1 && Boolean(this.pads[this.form].holds?.(outcome, step));
  }

  refresh(answer, delay) {
    this.table = readTable();
    if (this.table.by_turns) this.forgetLateThrows();
    this.ask(delay);
    if (this.draft || this.discarded?.version !== this.table.version) this.discarded = null;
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
      if (!this.drafts.get(number).queued && (number !== next || !view?.needs_chance)) this.drafts.drop(number);
    }
  }

  ask(delay) {
    const { number, state, table } = this;
    if (!this.open || table.by_turns || number > table.next) return this.checker.ask(null);
    const pad = this.pads[this.form];
    const round = pad.round(state);
    const steps = round === null && pad.steps?.(state, number, table);
    const subject = round !== null ? { round } : steps && { steps };
    this.checker.ask(subject ? { ...subject, number, version: table.version } : null, table.last_round, delay);
  }

  /** What a pad draws from, besides its own state. */
  get sight() {
    const { number, table, checker } = this;
    return {
      number,
      table,
      view: table.by_turns ? table.view : (checker.answer?.view ?? null),
      unchecked: table.by_turns ? this.outbox.failures > 0 : number > table.next || (checker.waiting && checker.unchecked),
      unsent: this.draft?.queued?.turns?.map((turn) => turn.step) ?? [],
      refusal: this.outbox.refusal ?? this.draft?.refusal ?? checker.answer?.refusal ?? null,
    };
  }
}
