// Sends what has been saved on this phone, in order, until the server has answered.
//
// Sending twice is safe: the server answers a repeat as it did the first. Each request says how the table stood
// when Save was pressed, so that a phone which was away cannot bring back a round that was taken back.
import { post, readTable, retryAfter, showTable } from "./server.js";

export const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);

export class Outbox {
  failures = 0;
  busy = false;

  /** `wasPlayed(step, number)` says whether a stored round holds a step: an earlier try got through, and ended the round. */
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

  /** The first draft, if it is ready. Later rounds wait behind one that needs mending, or has yet to be entered. */
  get next() {
    const [first] = this.drafts.numbers;
    const queued = this.drafts.get(first)?.queued;
    return queued && !(queued.round && this.isEarly(first)) ? first : null;
  }

  isEarly(number) {
    const table = readTable();
    return Boolean(table?.open) && number > table.next && this.drafts.fits(number);
  }

  /** The route and body of the next request for a draft. */
  requestFor(number) {
    const { queued, shape, steps } = this.drafts.get(number) ?? {};
    if (!queued) return null;
    const { turns, late, ...request } = queued;
    if (late) return ["save", { ...request, steps, number }];
    if (turns) return ["turn", { ...request, ...turns[0].step, number }];
    // A draft from before the seats changed may have no lineup. Its shape is sent as one, so the server sees a change.
    return ["save", { ...(!this.drafts.fits(number) && { lineup: shape }), ...request, number }];
  }

  async send() {
    const number = this.next;
    if (this.busy) return;
    clearTimeout(this.timer);
    // With nothing left to try again, whatever is saved next goes at once.
    if (!number) return void (this.failures = 0);
    this.busy = true;
    const request = this.requestFor(number);
    const answer = await post(...request);
    this.busy = false;
    this.failures = answer ? 0 : this.failures + 1;
    if (answer) {
      showTable(answer);
      // Meanwhile the round may have been undone and saved anew, or sent by another tab. The answer is then ignored.
      this.drafts.reread();
      if (same(request, this.requestFor(number))) this.settle(number, answer);
    } else {
      this.timer = setTimeout(() => this.send(), retryAfter(this.failures));
    }
    this.onChange(answer);
    if (answer) this.send();
  }

  settle(number, { refusal, version }) {
    const { queued, steps } = this.drafts.get(number);
    const { turns, late } = queued;
    const sendBack = (more) => this.drafts.update(number, { queued: null, refusal, returned: true, ...more });
    if (!turns) {
      if (!refusal) this.drafts.drop(number);
      else if (refusal.code !== "round_out_of_turn" || !this.isEarly(number)) sendBack({ round: queued.round });
      return;
    }
    const left = refusal ? turns.filter(({ step }) => !this.wasPlayed(step, number)) : late ? [] : turns.slice(1);
    if (!left.length) this.drafts.drop(number);
    // The match was stopped in this round. If these turns finish it, it goes to the organiser.
    else if (refusal?.code === "match_over" && !late && steps && number === readTable().next) this.drafts.update(number, { queued: { ...queued, late: true } });
    else if (refusal) sendBack({ unplayed: left });
    else this.drafts.update(number, { queued: { version, turns: left } });
  }
}
