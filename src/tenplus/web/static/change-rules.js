// A running campaign takes an edited pack: exactly the one whose changes are on the screen.

import { attempt, byId, call, guard, h, whenSettled } from "./desk.js";
import { newId } from "./kept.js";
import { showMistakes, showVerdict, yaml } from "./yaml-editor.js";

const form = byId("change-rules");
const { game, carry } = form.elements;
const api = `/api/v1/campaigns/${form.dataset.campaign}`;
const leave = guard(() => yaml.value !== yaml.defaultValue);
let command = null;

function rows({ moves, fields, other }, carried) {
  return [
    ["New moves", moves.added], ["Changed moves", moves.changed], ["Moves that go", moves.removed],
    ["Written here, and kept", carried],
    ["New on the sheet", fields.added], ["Changed on the sheet", fields.changed],
    ["Hidden from sheets, with their values kept", fields.removed],
    ["Also changed", other.map((key) => key.replace("_", "-"))],
  ].filter(([, names]) => names.length).flatMap(([label, names]) => [h("dt", {}, label), h("dd", {}, names.join(", "))]);
}

function show({ mistakes, changes, carried, text, was }) {
  byId("changes").replaceChildren(...(changes ? rows(changes, carried) : []));
  if (!changes) return showMistakes(mistakes);
  if (changes.same) return showVerdict("Nothing yet: these are the rules in play.", "");
  showVerdict(`No mistakes. ${changes.name} is ready to play.`, "strong");
  command = { type: "change-pack", id: newId(), text, was };
  byId("take").disabled = false;
}

const chosen = () => (game.value ? { game: game.value } : { text: yaml.value });
const ask = whenSettled(() => call("POST", `${api}/rules/proposal`, { ...chosen(), carry: carry.checked }), show, (error) => showVerdict(error.message, "miss"));

function propose() {
  byId("take").disabled = true;
  yaml.parentElement.hidden = Boolean(game.value);
  ask();
}

form.addEventListener("input", propose);
propose();

form.addEventListener("submit", (event) => {
  event.preventDefault();
  attempt(form, async () => {
    await call("POST", `${api}/commands`, command).catch((error) => {
      propose();
      throw error;
    });
    leave(`/c/${form.dataset.campaign}`);
  });
});
