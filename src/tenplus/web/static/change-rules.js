// A running campaign takes a library game or edited YAML: exactly the rules whose changes are on the screen.

import { attempt, byId, call, guard, h, whenSettled } from "./desk.js";
import { newId } from "./kept.js";
import { morphChildren, parse } from "./patch.js";

const form = byId("change-rules");
const { campaign, opened, offered } = form.dataset;
const { game, carry, yaml } = form.elements;
const leave = guard(() => Boolean(yaml) && yaml.value !== yaml.defaultValue);
const showVerdict = yaml ? (await import("./yaml-editor.js")).showVerdict : showPlainVerdict;
let command = null;

function showPlainVerdict(words, grade, mistakes = []) {
  Object.assign(byId("verdict"), { textContent: words, className: `verdict ${grade}` });
  byId("mistakes").replaceChildren(...mistakes.map(({ message, fix }) => h("li", { class: grade }, `${message} `, h("i", {}, fix))));
}

const answers = () => Object.fromEntries([...form.querySelectorAll(".clash :checked")].map(({ name, value }) => [name, value]));

function show({ proposal: { mistakes, changes, questions, text, was, seen }, html }) {
  morphChildren(byId("changes"), parse(html));
  if (!changes) return showVerdict("The game could not be played like that.", "miss", mistakes);
  // Taking a game that changes nothing here still settles its offer.
  const settlesOffer = questions.length > 0 || (game && game.value === offered);
  if (changes.same && !settlesOffer) return showVerdict("Nothing: these are the rules in play.", "");
  const asked = questions.length === 1 ? "one answer" : `${questions.length} answers`;
  showVerdict(questions.length ? `Ready to play, with ${asked} to look over.` : "Ready to play.", "strong");
  const rules = yaml ? { text } : { game: game.value, keep: carry.checked, answers: answers(), seen };
  command = { type: "change-pack", id: newId(), was, ...rules };
  byId("take").disabled = false;
}

function fetchProposal() {
  const rules = yaml ? { text: yaml.value, opened } : { game: game.value, carry: carry.checked };
  return call("POST", `/c/${campaign}/parts/proposal`, { ...rules, answers: answers() });
}

const isChosen = () => Boolean(yaml || game.value);
const ask = whenSettled(
  async () => isChosen() && fetchProposal(),
  (reply) => reply && show(reply),
  (error) => showVerdict(error.message, "miss"),
  yaml ? undefined : 0,
);

function propose(event) {
  byId("take").disabled = true;
  if (!yaml) byId("outcome").hidden = !isChosen();
  // Answers about one game say nothing of another.
  if (!yaml && !event?.target.closest(".clash")) {
    byId("changes").replaceChildren();
    showVerdict("Comparing…", "");
  }
  ask();
}

form.addEventListener("input", propose);
propose();

form.addEventListener("submit", (event) => {
  event.preventDefault();
  attempt(form, async () => {
    await call("POST", `/api/v1/campaigns/${campaign}/commands`, command).catch((error) => {
      byId("take").disabled = true;
      ask();
      throw error;
    });
    leave(`/c/${campaign}`);
  });
});
