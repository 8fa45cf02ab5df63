// The trial roll: the server replays the move from its seed, with every answer given so far.

import { byId, call, h } from "./desk.js";
import { read } from "./forms.js";

const dialog = byId("trial");
const cards = byId("trial-cards");
const problem = byId("trial-problem");
let url, subject, played;
let latest = 0;

function show(html, { steps }) {
  cards.innerHTML = html;
  played = { seed: Number(cards.firstElementChild.dataset.seed), steps: steps ?? [] };
  // Here one person answers for everyone.
  for (const prompt of cards.querySelectorAll("details")) prompt.open = true;
  if (steps) cards.focus({ preventScroll: true });
  cards.lastElementChild.lastElementChild.scrollIntoView({ block: "nearest" });
}

/** A new roll takes the place of one that is still on its way. */
async function play(next) {
  const asked = (latest += 1);
  cards.ariaBusy = "true";
  problem.textContent = "";
  try {
    const html = await call("POST", url, { ...subject, ...next });
    if (asked === latest) show(html, next);
  } catch (error) {
    if (asked === latest) problem.textContent = error.message;
  }
  if (asked === latest) cards.ariaBusy = null;
}

/** Cards that are about to be replaced take no answer. */
function goOn(step) {
  if (!cards.ariaBusy) play({ seed: played.seed, steps: [...played.steps, step] });
}

/** `what` is a move's id or a draft's form, as the trial route takes them. */
export function tryMove(address, what, bands) {
  [url, subject] = [address, what];
  cards.replaceChildren();
  byId("trial-bands").replaceChildren(
    ...bands.map((band) => h("button", { class: "small", onclick: () => play({ band }) }, `Show a ${band.replace("-", "–")}`)),
    h("button", { class: "primary", onclick: () => play({}) }, bands.length ? "Roll again" : "Start again"),
  );
  dialog.showModal();
  play({});
}

dialog?.addEventListener("submit", (event) => {
  event.preventDefault();
  const answer = read(event.target, event.submitter);
  if (event.target.reportValidity()) goOn(answer);
});

dialog?.addEventListener("click", ({ target }) => target.dataset.spend && goOn({ type: "spend", hold: target.dataset.spend }));
