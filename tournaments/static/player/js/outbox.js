// Sends what has been saved on this phone, in order, until the server has answered.
//
// Sending twice is safe: the server answers a repeat as it did the first. Each request keeps the version at
// which Save was pressed, so that a phone which was away cannot bring back a round that was taken back.
import { post, readTable, retryAfter, showTable } from "./server.js";

export class Outbox {
  failures = 0;
  busy = false;
  /** Why turns were refused. The table has moved on from them, so they are named here and not kept. */
  refusal = null;

  /** `wasPlayed(step, number)` says whether a stored round holds a step, which closed it on an earlier try. */
  constructor(drafts, wasPlayed, onChange) {
    this.wasPlayed = wasPlayed;
    this.drafts = drafts;
    this.onChange = onChange;
    addEventListener("online", () => this.send());
    document.addEventListener("visibilitychange", () => this.send());
  }

  get waiting() {
    return this.drafts.numbers.filter((number) => this.drafts.get(number).queued);
  }

  /** The first draft, if it is ready. Later rounds wait behind one that needs mending. */
  get next() {
    const [first] = this.drafts.numbers;
    return this.drafts.get(first)?.queued && first <= readTable().next ? first : null;
  }

  async send() {
    const number = this.next;
    if (this.busy || !number) return;
    clearTimeout(this.timer);
    this.busy = true;
    const { turns, ...request } = this.drafts.get(number).queued;
    const answer = await (turns ? post("turn", { ...request, ...turns[0].step, number }) : post("save", { ...request, number }));
    this.busy = false;
    this.failures = answer ? 0 : this.failures + 1;
    if (answer) {
      showTable(answer);
      this.settle(number, answer);
    } else {
      this.timer = setTimeout(() => this.send(), retryAfter(this.failures));
    }
    this.onChange(answer);
    if (answer) this.send();
  }

  settle(number, { refusal, version }) {
    const queued = this.drafts.get(number)?.queued;
    if (!queued) return;
    const { turns } = queued;
    if (refusal && !turns) return this.drafts.update(number, { queued: null, refusal });
    if (!refusal && turns?.length > 1) return this.drafts.update(number, { queued: { version, turns: turns.slice(1) } });
    const lost = refusal ? turns.filter(({ step }) => !this.wasPlayed(step, number)) : [];
    if (lost.length) this.refusal = { message: `${refusal.message} Not saved: ${lost.map((turn) => turn.label).join("; ")}.` };
    this.drafts.drop(number);
  }
}
