// The words under the pad that say whether the round is saved.
import { fill, gettext } from "../../site/js/words.js";

function whenSent([first, ...later], after) {
  const last = later.at(-1);
  if (after) return last ? fill(gettext("Rounds %(first)s to %(last)s will be sent after round %(after)s."), { first, last, after }) : fill(gettext("Round %(number)s will be sent after round %(after)s."), { number: first, after });
  return last ? fill(gettext("Rounds %(first)s to %(last)s will be sent when the connection is back."), { first, last }) : fill(gettext("Round %(number)s will be sent when the connection is back."), { number: first });
}

/** A tone, the verdict in a word or two, and the rest of the sentence. */
export function statusOf(entry) {
  const { outbox, drafts, table } = entry;
  const waiting = outbox.waiting;
  const where = drafts.kept ? gettext("Kept on this phone.") : gettext("Keep this page open.");
  if (entry.stuck) return ["bad", gettext("Not saved"), where];
  if (waiting.length && outbox.next && !outbox.failures) return ["info", gettext("Saving…"), ""];
  if (waiting.length) {
    const when = whenSent(waiting, outbox.next ? null : entry.number);
    return ["warn", gettext("Not saved yet"), drafts.kept ? when : `${when} ${where}`];
  }
  if (entry.draft) return ["warn", gettext("Not saved yet"), entry.sight.unchecked ? `${where} ${gettext("It will be checked later.")}` : where];
  if (entry.discarded) return ["info", gettext("Thrown away"), gettext("Undo brings it back.")];
  if (table.correcting) return ["info", gettext("No changes"), fill(gettext("This is round %(number)s as it is stored."), { number: table.next })];
  if (table.by_turns && !table.view?.needs_chance) return ["good", gettext("Saved"), gettext("Each turn is saved as you enter it.")];
  return table.next > 1 ? ["good", gettext("Saved"), fill(gettext("Round %(number)s is saved."), { number: table.next - 1 })] : ["info", gettext("Ready"), gettext("Nothing is entered yet.")];
}
