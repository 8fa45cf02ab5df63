// A game's front page: removing, moving and marking many moves at once, and undoing that.

import { confirmed } from "./confirm.js";
import { attempt, byId, call } from "./desk.js";
import { newId } from "./kept.js";
import { home, pick, picked, refresh, show } from "./review-list.js";

const MOST_USES_TOLD = 5;

const done = []; // {version, said} of each change that can still be undone
const unanswered = new Map(); // the id of each request whose reply never came, so that a retry is the same request

async function send(action) {
  const content = JSON.stringify(action);
  if (!unanswered.has(content)) unanswered.set(content, newId());
  const reply = await call("POST", `${home}/editor/action`, action, unanswered.get(content));
  unanswered.clear();
  return reply;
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
  const action = await ACTIONS[button.dataset.do](lines);
  if (!action) return;
  const { version, before, said } = await send(action);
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
  await send({ do: "undo", version: done.at(-1).version });
  say(`Undone: ${done.pop().said}`);
  await refresh();
}

const review = byId("review");
review.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-do], #undo");
  if (button) attempt(review, () => (button.id === "undo" ? undo() : change(button)));
});

// Back from the editor, the browser may show the page as it was left.
addEventListener("pageshow", ({ persisted }) => persisted && attempt(review, refresh));
