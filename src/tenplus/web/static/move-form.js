// The page on which a move is written at a table: the editor's form, with a preview and one Save.

import { attempt, byId, call, guard, h, whenSettled } from "./desk.js";
import { PartForm } from "./editor/form.js";
import { same } from "./editor/values.js";
import { newId } from "./kept.js";
import { showPreview } from "./previews.js";
import { tryMove } from "./trial.js";
import { ScriptDraft, offerFreshStart, reloadUnasked } from "./typed.js";

const page = byId("move-form");
const setup = JSON.parse(page.dataset.setup);
const kept = new ScriptDraft(location.pathname + location.search);
const earlier = kept.restore();
// `base` is the move that the draft began from, and `was` names that version.
// Sending the same draft again, after an answer was lost, has the same `commandId` and so writes nothing more.
const draft = earlier?.rule ? earlier : { rule: setup.rule, base: setup.rule, was: setup.was, commandId: newId() };
let form;

const isUnsaved = () => !same(draft.rule, draft.base);
const leave = guard(isUnsaved);
const sent = () => ({ rule: draft.rule, move: setup.move, was: draft.was });
const check = () => call("POST", setup.check, { ...sent(), base: draft.base });
const checkSoon = whenSettled(check, hear, (error) => (byId("unfinished").textContent = error.message));

/** The server refuses other keys from a player, so they are not offered. Those that the GM has used still show. */
function limited(shapes) {
  for (const [model, allowed] of Object.entries(setup.allowed?.keys ?? {})) {
    for (const [key, rule] of Object.entries(shapes.models[model].keys)) if (!allowed.includes(key)) rule.only = {};
  }
  return shapes;
}

function show(heard) {
  form.show({ ...heard, model: "Move", at: ["moves", ""], keys: setup.keys, verbs: setup.allowed?.verbs, value: draft.rule });
}

function changed(rule) {
  Object.assign(draft, { rule, commandId: newId() });
  if (isUnsaved()) kept.put(draft);
  else kept.forget();
  byId("problem").textContent = "";
  checkSoon();
}

function hear({ heard, preview, caught_up }) {
  if (caught_up) catchUp(caught_up, heard);
  else form.hear(heard);
  if (preview) showPreview(byId("preview"), preview);
  const isBehind = !preview && byId("preview").querySelector(".part-preview");
  byId("unfinished").textContent = isBehind ? "This is from before your last edit, which needs finishing." : "";
}

function catchUp({ rule, base, was, set_aside }, heard) {
  Object.assign(draft, { base, was });
  changed(rule);
  show(heard);
  byId("caught-up").replaceChildren(
    "Someone else has changed this move, and their changes are now in your draft.",
    ...set_aside.map((words) => h("p", {}, `Yours was kept in place of theirs. ${words}`)));
}

/** Resolves with the server's answer about the draft as it is now, once the form shows it. */
async function checkNow() {
  const { commandId } = draft;
  const checked = await check();
  if (commandId === draft.commandId) hear(checked);
  return checked;
}

async function explain(refusal) {
  const { heard, caught_up } = await checkNow().catch(() => ({}));
  if (caught_up) {
    byId("caught-up").scrollIntoView({ block: "center" });
    throw new Error("Someone else has changed this move. Look it over, and save again.");
  }
  if (heard) form.showMistake();
  throw refusal;
}

async function save() {
  form.settle();
  // Anything typed from now on would be left behind with the page.
  byId("fields").inert = true;
  try {
    await saveAndLeave();
  } finally {
    byId("fields").inert = false;
  }
}

async function saveAndLeave() {
  const command = { type: "write-move", id: draft.commandId, sheet: setup.sheet, ...sent() };
  if (isUnsaved() || !setup.move) await call("POST", setup.save, command).catch(explain);
  kept.forget();
  leave(setup.back);
  // The page stays busy until it has gone.
  await new Promise((resolve) => addEventListener("pageshow", resolve, { once: true }));
}

async function tryIt() {
  form.settle();
  const { preview, bands } = await checkNow();
  if (preview) return tryMove(setup.trial, sent(), bands);
  form.showMistake();
  throw new Error("Finish what is marked, and then it can be tried.");
}

async function open() {
  const [shapes, checked] = await Promise.all([call("GET", "/editor/shapes"), check()]);
  // A form that is still blank has no mistakes yet.
  if (!setup.move && !isUnsaved()) checked.heard.mistakes = [];
  form = new PartForm(byId("fields"), { shapes: limited(shapes), onChange: changed, forPlayer: Boolean(setup.allowed) });
  show(checked.heard);
  hear(checked);
  for (const [id, action] of Object.entries({ save, try: tryIt })) {
    byId(id).disabled = false;
    byId(id).addEventListener("click", () => attempt(page, action));
  }
}

function startAgain() {
  kept.forget();
  reloadUnasked();
}

if (draft === earlier) offerFreshStart(page.parentElement, startAgain);
attempt(page, open);
