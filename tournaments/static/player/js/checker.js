// Asks the engine about what is on the pad. A pad may rule out a piece that is used up, but only the engine judges.
import { post, retryAfter } from "./server.js";

const PATIENCE_MS = 1500;

export class Checker {
  /** The answer to the latest question, once it has come. */
  answer = null;
  /** True while the server is slow or out of reach, when the pad takes input unchecked. */
  unchecked = false;

  constructor(onChange) {
    this.onChange = onChange;
    addEventListener("online", () => this.waiting && this.send(this.asked, 0));
  }

  get waiting() {
    return Boolean(this.asked) && !this.answer;
  }

  /** Asking the same again in the same circumstances does nothing. A null question only forgets the last answer. */
  ask(question, circumstances, delay = 0) {
    const asked = question && JSON.stringify({ question, circumstances });
    if (asked === this.asked) return;
    this.asked = asked;
    this.answer = null;
    clearTimeout(this.timer);
    if (asked) this.timer = setTimeout(() => this.send(asked, 0), delay);
  }

  async send(asked, failures) {
    clearTimeout(this.timer);
    const patience = setTimeout(() => this.settle(asked, null), PATIENCE_MS);
    const answer = await post("check", JSON.parse(asked).question);
    clearTimeout(patience);
    if (this.settle(asked, answer) && !answer) {
      clearTimeout(this.timer);
      this.timer = setTimeout(() => this.send(asked, failures + 1), retryAfter(failures + 1));
    }
  }

  settle(asked, answer) {
    if (asked !== this.asked || this.answer) return false;
    this.answer = answer;
    this.unchecked = !answer;
    this.onChange();
    return true;
  }
}
