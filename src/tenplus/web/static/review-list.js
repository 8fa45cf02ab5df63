// A game's list of moves: searching it, selecting from it, and unfolding a line.

import { byId, call, h } from "./desk.js";
import { parse } from "./patch.js";

export const home = byId("review").dataset.home;

const all = (selector, within = byId("moves")) => [...within.querySelectorAll(selector)];
const boxOf = (line) => line.querySelector("[data-pick]");
const pickable = (within) => all(".move-line:not([hidden])", within).filter((line) => !boxOf(line).disabled);

/** A line that the search hides is never among them, so nothing unseen is changed. */
export const picked = () => pickable().filter((line) => boxOf(line).checked);

// Searching

const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").replaceAll("’", "'").toLowerCase();
const wordsOf = new WeakMap();

function matches(line, wanted) {
  if (!wordsOf.has(line)) wordsOf.set(line, plain(`${line.querySelector("summary").textContent} ${line.dataset.words}`));
  return wanted.every((word) => wordsOf.get(line).includes(word));
}

function search() {
  const wanted = plain(byId("search").value).split(/\s+/).filter(Boolean);
  for (const line of all(".move-line")) line.hidden = wanted.length > 0 && !matches(line, wanted);
  for (const group of all(".group")) group.hidden = wanted.length > 0 && !group.querySelector(".move-line:not([hidden])");
  byId("no-match").hidden = !wanted.length || all(".group:not([hidden])").length > 0;
  showPicked();
}

byId("search").addEventListener("input", search);

// Selecting

function showShare(box, lines) {
  const count = lines.filter((line) => boxOf(line).checked).length;
  box.checked = count > 0 && count === lines.length;
  box.indeterminate = count > 0 && count < lines.length;
  box.disabled = !lines.length;
}

function showPicked() {
  showShare(byId("pick-all"), pickable());
  for (const group of all(".group")) showShare(boxOf(group), pickable(group));
  const lines = picked();
  const inPlaybooks = lines.filter((line) => line.dataset.part.startsWith("playbooks/"));
  const offered = {
    settle: lines.some((line) => line.matches(".doubtful")),
    start: inPlaybooks.some((line) => !line.matches(".starting")),
    unstart: lines.some((line) => line.matches(".starting")),
  };
  for (const [name, fits] of Object.entries(offered)) byId("picked").querySelector(`[data-do=${name}]`).hidden = !fits;
  byId("picked-count").textContent = `${lines.length} selected`;
  byId("picked").hidden = !lines.length;
}

export function pick(lines, checked) {
  for (const line of lines) boxOf(line).checked = checked;
  showPicked();
}

let lastPicked = null;

/** The line, or with Shift held, all from the last one that was ticked. */
function runTo(line, isExtended) {
  const lines = pickable();
  const ends = [lines.indexOf(isExtended ? lastPicked : line), lines.indexOf(line)];
  lastPicked = line;
  return ends.includes(-1) ? [line] : lines.slice(Math.min(...ends), Math.max(...ends) + 1);
}

byId("review").addEventListener("click", ({ target, shiftKey }) => {
  if (target.id === "pick-all") pick(pickable(), target.checked);
  if (target.id === "pick-none") pick(all(".move-line"), false);
  if (target.dataset.pick === "group") pick(pickable(target.closest(".group")), target.checked);
  if (target.dataset.pick === "move") pick(runTo(target.closest(".move-line"), shiftKey), target.checked);
});

// Unfolding

async function unfold(line) {
  const body = line.querySelector(".unfolded");
  if (!body.childElementCount) body.append(h("p", { class: "muted" }, "Opening…"));
  try {
    body.replaceChildren(parse(await call("GET", `${home}/moves/${encodeURIComponent(line.dataset.move)}/review`)));
  } catch (error) {
    body.replaceChildren(h("p", { class: "notice error", role: "alert" }, error.message));
  }
}

// A toggle does not bubble, so it is caught on its way down.
byId("review").addEventListener("toggle", ({ target }) => target.open && unfold(target.closest(".move-line")), true);

export function show(line) {
  if (!line?.matches(".move-line")) return;
  line.querySelector("details").open = true;
  line.querySelector("summary").focus();
}

// Keeping up with the game

/** Takes the list as it now is. What was selected stays so, and so does an open line that has not moved. */
export async function refresh() {
  const fresh = parse(await call("GET", home));
  const lines = all(".move-line");
  for (const old of document.querySelectorAll("[data-fresh]")) {
    const now = fresh.getElementById(old.id);
    if (!old.isEqualNode(now)) old.replaceChildren(...now.childNodes);
  }
  for (const old of lines) carryOver(old, byId(old.id));
  search();
}

function carryOver(old, line) {
  if (!line || line === old) return;
  boxOf(line).checked = boxOf(old).checked;
  if (!old.querySelector("details").open || old.className !== line.className || old.dataset.part !== line.dataset.part) return;
  line.querySelector(".unfolded").replaceWith(old.querySelector(".unfolded"));
  line.querySelector("details").open = true;
}

search();
show(byId(decodeURIComponent(location.hash.slice(1))));
