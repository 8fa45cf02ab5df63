// Commands that the table has not answered, kept so that they outlast a reload or a closed tab.
// Each keeps its id, so the table carries it out once, however many tabs send it.

import { Kept } from "./kept.js";

// The safety tools are anonymous, so they leave no trace. A pause is also about this moment only.
const NEVER_KEPT = ["pause", "resume", "boundary"];
const TOO_LATE = 24 * 3600 * 1000;
const kept = new Kept("unsent");
const sentFromHere = new Set();

export const isQuestion = ({ type }) => type.startsWith("ask-");

/** `notes` are for whoever sends it again: the form's `draft`, and whether it `mayLeadOn` to more questions. */
export function keepUnsent(command, notes) {
  if (isQuestion(command) || NEVER_KEPT.includes(command.type)) return;
  sentFromHere.add(command.id);
  kept.put(command.id, { command, ...notes });
}

export function forgetUnsent(id) {
  if (sentFromHere.delete(id)) kept.remove(id);
}

/** What earlier pages left unanswered, oldest first. Each is now this page's to send or to forget. */
export function takeLeftUnsent() {
  const left = kept.all().filter(({ name }) => !sentFromHere.has(name));
  for (const { name } of left) sentFromHere.add(name);
  return left.map(({ at, value }) => ({ ...value, isTooLate: Date.now() - at > TOO_LATE }));
}
