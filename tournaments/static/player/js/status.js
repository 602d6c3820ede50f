// The words under the pad that say whether the round is saved.

/** A tone, the verdict in a word or two, and the rest of the sentence. */
export function statusOf(entry) {
  const { outbox, drafts, table } = entry;
  const waiting = outbox.waiting;
  const where = drafts.kept ? "Kept on this phone." : "Keep this page open.";
  if (entry.stuck) return ["bad", "Not saved", where];
  if (waiting.length && outbox.next && !outbox.failures) return ["info", "Saving…", ""];
  if (waiting.length) {
    const rounds = waiting.length > 1 ? `Rounds ${waiting[0]} to ${waiting.at(-1)}` : `Round ${waiting[0]}`;
    const when = outbox.next ? "when the connection is back" : `after round ${entry.number}`;
    return ["warn", "Not saved yet", `${rounds} will be sent ${when}.${drafts.kept ? "" : ` ${where}`}`];
  }
  if (entry.draft) return ["warn", "Not saved yet", entry.sight.unchecked ? `${where} It will be checked later.` : where];
  if (entry.discarded) return ["info", "Thrown away", "Undo brings it back."];
  if (table.correcting) return ["info", "No changes", `This is round ${table.next} as it is stored.`];
  if (table.by_turns && !table.view?.needs_chance) return ["good", "Saved", "Each turn is saved as you enter it."];
  return table.next > 1 ? ["good", "Saved", `Round ${table.next - 1} is saved.`] : ["info", "Ready", "Nothing is entered yet."];
}
