// A game's front page: removing, moving and marking many moves at once, and undoing that.

import { confirmed } from "./confirm.js";
import { UNREACHABLE, attempt, byId, call } from "./desk.js";
import { newId } from "./kept.js";
import { home, pick, picked, refresh, show } from "./review-list.js";

const MOST_USES_TOLD = 5;

const done = []; // {version, said} of each change that can still be undone
let unanswered = null; // {wish, action, id} of a request whose reply never came

/** Carries out what `plan` gives. The same wish after a lost reply is sent as the same request, and happens once. */
async function send(wish, plan) {
  const isRetry = unanswered?.wish === wish;
  const { action, id } = isRetry ? unanswered : { action: await plan(), id: newId() };
  if (!action) return null;
  unanswered = null;
  return call("POST", `${home}/editor/action`, action, id).catch((error) => {
    if (error.message === UNREACHABLE) unanswered = { wish, action, id };
    throw error;
  });
}

function say(words) {
  byId("done").hidden = false;
  byId("said").textContent = words;
  byId("undo").hidden = !done.length;
}

const partsOf = (lines) => lines.map((line) => line.dataset.part);

function toldUses(uses) {
  const titles = [...new Set(uses.map(({ title }) => title))];
  const more = titles.length - MOST_USES_TOLD;
  return titles.slice(0, MOST_USES_TOLD).join(", ") + (more > 0 ? ` and ${more} more` : "");
}

/** Asks first only if other rules would change too. */
async function removal(lines) {
  const at = partsOf(lines).map((part) => part.split("/"));
  const { uses, removable, reason } = await call("POST", `${home}/editor/uses`, { at });
  if (!uses.length) return { do: "remove", at, with_uses: false };
  if (!removable) throw new Error(`Nothing was removed. ${reason || `Change these first: ${toldUses(uses)}.`}`);
  const what = lines.length > 1 ? `these ${lines.length} moves` : lines[0].querySelector("summary b").textContent;
  const isSure = await confirmed(`Remove ${what}? Used by ${toldUses(uses)}. Those uses will be taken out too.`);
  return isSure ? { do: "remove", at, with_uses: true } : null;
}

function moving(lines) {
  const into = byId("homes").value;
  if (!into) throw new Error("Choose where to move them first.");
  return { do: "move", ids: partsOf(lines), into };
}

const among = (lines, selector) => partsOf(lines.filter((line) => line.matches(selector)));

/** What each button asks of the server, for some lines of the list. */
const ACTIONS = {
  settle: (lines) => ({ do: "mark", ids: among(lines, ".doubtful"), settled: true }),
  start: (lines) => ({ do: "mark", ids: among(lines, "[data-part^='playbooks/']"), starting: true }),
  unstart: (lines) => ({ do: "mark", ids: among(lines, ".starting"), starting: false }),
  move: moving,
  remove: removal,
};

async function change(button) {
  const ownLine = button.closest(".move-line");
  const lines = ownLine ? [ownLine] : picked();
  const wish = JSON.stringify([button.dataset.do, partsOf(lines), byId("homes").value]);
  const reply = await send(wish, () => ACTIONS[button.dataset.do](lines));
  if (!reply) return;
  const { version, before, said } = reply;
  // Whoever works down the doubts one by one is taken to the next.
  const next = ownLine?.matches(".doubtful") ? ownLine.nextElementSibling?.id : null;
  // Another tab may have done the same already, and then there is nothing to undo.
  if (version !== before) done.push({ version, said });
  pick(lines, false);
  say(said);
  await refresh();
  if (next) show(byId(next));
  else byId("undo").focus({ preventScroll: true });
}

async function undo() {
  const { version } = done.at(-1);
  await send(`undo ${version}`, () => ({ do: "undo", version }));
  say(`Undone: ${done.pop().said}`);
  await refresh();
}

/** A refusal may mean that another tab has changed the game, so the list is fetched again. */
async function refused(error) {
  if (error.message !== UNREACHABLE) await refresh();
  throw error;
}

const review = byId("review");
review.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-do], #undo");
  if (button) attempt(review, () => (button.id === "undo" ? undo() : change(button)).catch(refused));
});

// Back from the editor, the browser may show the page as it was left.
addEventListener("pageshow", ({ persisted }) => persisted && attempt(review, refresh));
