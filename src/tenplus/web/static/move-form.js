// The move form. Its state is the form that the API takes; authoring/form.py describes it.

import { attempt, byId, call, guard, h, whenSettled } from "./desk.js";
import { newId } from "./kept.js";
import { adder, field, item, line, menu, number, pills, prose, redraw, spot, tick } from "./move-controls.js";
import { stepEditors } from "./move-steps.js";
import { tryMove } from "./trial.js";
import { ScriptDraft, offerFreshStart, reloadUnasked } from "./typed.js";

const element = byId("move-form");
const setup = JSON.parse(element.dataset.setup);
const { form: move, offers } = setup;
const edit = stepEditors(offers, move);
const stats = Object.entries(offers.stats);

// What is rolled. Each way keeps its answers while another is tried.
const given = move.roll ?? { stats: {}, questions: [], plus: 0, modifiers: [] };
const rolled = Object.keys(given.stats);
const roll = {
  ...given,
  way: !move.roll ? "none" : rolled.length > 1 ? "choice" : rolled.length ? "stat" : given.questions.length ? "questions" : "nothing",
  stat: rolled[0] ?? stats[0]?.[0],
  choice: [...new Set([...rolled, ...Object.keys(offers.stats)])].map((id) => ({ id, on: rolled.includes(id), when: given.stats[id] ?? "" })),
};
const hadBoth = rolled.length > 0 && given.questions.length > 0;
const asks = () => roll.way === "questions" || (hadBoth && ["stat", "choice"].includes(roll.way));
const hasResults = () => roll.way !== "none" || setup.borrows_roll;
const isEmpty = (block) => !block.text && !block.steps.length;

function draft() {
  const picked = { stat: [[roll.stat, given.stats[roll.stat] ?? ""]], choice: roll.choice.filter(({ on }) => on).map(({ id, when }) => [id, when]) };
  const rule = { stats: Object.fromEntries(picked[roll.way] ?? []), questions: asks() ? roll.questions : [], plus: roll.plus, modifiers: roll.modifiers };
  return { move: setup.move, was: setup.was, form: { ...move, roll: roll.way === "none" ? null : rule } };
}

const flatten = (steps) => steps.flatMap((step) => [step, ...(step.options ?? []).flatMap((option) => option.steps)]);
const everyStep = () => flatten([move.before, ...(hasResults() ? move.results : []), move.after, move.spend, ...move.options].flatMap((part) => part.steps));
const section = (title, ...children) => h("section", { class: "stack" }, h("h2", { class: "eyebrow ruled" }, title), children);

function rolling() {
  const ways = [
    stats.length > 0 && ["stat", "A stat"], stats.length > 1 && ["choice", "A choice of stats"], ["questions", "Questions"],
    ["nothing", "+nothing"], ["none", setup.borrows_roll ? "As the other move" : "No roll"],
  ];
  const question = (entry, n) => item(roll.questions, entry, `Question ${n + 1}`, prose(entry, "text", { "aria-label": `Question ${n + 1}`, rows: 1, maxlength: 300, placeholder: "Are you…?" }));
  if (asks() && !roll.questions.length) roll.questions.push({ text: "" });
  return section("The roll",
    pills(roll, "way", ways.filter(Boolean), "What is rolled"),
    roll.way === "stat" && pills(roll, "stat", stats.map(([id, label]) => [id, `+${label}`]), "Which stat"),
    roll.way === "choice" && h("fieldset", {}, h("legend", {}, "The roller picks one of"), roll.choice.map((entry) =>
      h("div", { class: "stat-choice" }, tick(entry, "on", `+${offers.stats[entry.id]}`, redraw),
        entry.on && line(entry, "when", { "aria-label": `When to roll ${offers.stats[entry.id]}`, placeholder: "when… (optional)", maxlength: 8000 })))),
    asks() && h("fieldset", { class: "option-list" }, h("legend", {}, "Each yes adds to the roll"), h("ul", { class: "plain" }, roll.questions.map(question)),
      roll.questions.length < 20 && adder(roll.questions, () => ({ text: "" }), "Add a question")),
    roll.way !== "none" && edit.steps(roll.modifiers),
    !hasResults() && ![...move.results, move.after].every(isEmpty) && h("p", { class: "notice weak" }, "With no roll there are no results: saving drops those that this move has."));
}

function results() {
  const hints = { strong: "You do it.", weak: "You do it, but…", miss: `The ${offers.gm} says what happens.` };
  const result = (part) => {
    const band = offers.bands.find(({ id }) => id === part.band);
    const heading = band ? [h("b", {}, band.id.replace("-", "–")), ` ${band.name}`] : h("b", {}, { hit: "On any hit", miss: "On a miss" }[part.band] ?? part.band);
    return edit.block(part, heading, hints[band?.grade] ?? "", band?.grade);
  };
  return section("What happens", hasResults() ? move.results.map(result) : edit.block(move.before, "When it is made", "Say what happens."));
}

const folded = { open: [move.text, move.once, move.target !== "none", roll.plus, hasResults() && !isEmpty(move.before), !isEmpty(move.after)].some(Boolean) };

function rest(steps) {
  if (move.target === "none" && steps.some((step) => (step.on ?? step.by) === "target")) move.target = "required";
  return h("details", { class: "further", open: folded.open, ontoggle: ({ target }) => (folded.open = target.open) },
    h("summary", {}, "Target, limits and other rules"),
    h("div", { class: "stack" },
      field("Rules that always apply", prose(move, "text"), "Shown with the move, whatever the result."),
      h("div", { class: "settings" },
        field("Target", menu(move, "target", [["none", "None"], ["required", "Made at someone"], ["optional", "May be made at someone"]])),
        field("How often", menu(move, "once", [[null, "Any time"], ["scene", "Once a scene"], ["session", "Once a session"]])),
        field("Listed under", line(move, "group", { placeholder: "Moves" })),
        roll.way !== "none" && field("Always adds to the roll", number(roll, "plus"))),
      hasResults() && edit.block(move.before, "Before the dice", ""),
      (hasResults() || !isEmpty(move.after)) && edit.block(move.after, "After the dice, on any result", "")));
}

function draw(focus) {
  const steps = everyStep();
  const held = document.activeElement?.dataset.spot;
  byId("fields").replaceChildren(...[
    h("div", { class: "stack" },
      field("Name", line(move, "name", { class: "move-name", required: true })),
      field("Trigger", prose(move, "trigger", { placeholder: "When you…" }))),
    rolling(),
    results(),
    (move.options.length > 0 || steps.some((step) => step.options === null)) && section("The move’s list", edit.options(move.options)),
    (!isEmpty(move.spend) || steps.some((step) => step.kind === "hold")) && section("Hold",
      edit.block(move.spend, "Spending one", "Spend your hold, one for one, to…"), field("What it is called", line(move, "hold_name", { placeholder: "hold" }))),
    rest(steps),
  ].filter(Boolean));
  const wanted = focus ? `[data-spot^="${spot(focus)}"]` : `[data-spot="${CSS.escape(held)}"]`;
  element.querySelector(wanted)?.focus({ preventScroll: !focus });
}

const address = (part) => `${setup.parts}${part}${setup.query ?? ""}`;
const preview = whenSettled(
  async () => (move.name.trim() ? call("POST", address("move"), draft()) : null),
  (html) => {
    if (html) byId("preview").innerHTML = html;
    byId("unfinished").textContent = "";
  },
  (error) => (byId("unfinished").textContent = error.message),
);

draw();
const opened = JSON.stringify(draft());
const isUnsaved = () => JSON.stringify(draft()) !== opened;
const leave = guard(isUnsaved);
// Sending the same form again, after an answer was lost, must not write the move twice.
let commandId = newId();

const kept = new ScriptDraft(location.pathname + location.search);
const earlier = kept.restore();
if (earlier) {
  Object.assign(move, earlier.move);
  Object.assign(roll, earlier.roll);
  // It is still checked against the move that it began from.
  setup.was = earlier.was;
  commandId = earlier.commandId;
  draw();
  offerFreshStart(element.parentElement, () => {
    kept.forget();
    reloadUnasked();
  });
}
preview();

function changed() {
  commandId = newId();
  if (isUnsaved()) kept.put({ move, roll, was: setup.was, commandId });
  else kept.forget();
  byId("problem").textContent = "";
  preview();
}

for (const type of ["input", "change"]) element.addEventListener(type, changed);
document.addEventListener("reshaped", ({ detail }) => {
  draw(detail);
  changed();
});

// Enter in a one-line box would save a move that is half written.
element.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && event.target.matches("input")) event.preventDefault();
});
element.addEventListener("invalid", ({ target }) => target.closest("details")?.setAttribute("open", ""), true);

byId("try").addEventListener("click", () => {
  if (element.reportValidity()) tryMove(address("trial"), draft(), hasResults() ? offers.bands.map(({ id }) => id) : []);
});

element.addEventListener("submit", (event) => {
  event.preventDefault();
  attempt(element, async () => {
    const saved = await call("POST", setup.save, { ...draft(), ...(setup.command && { ...setup.command, id: commandId }) }, commandId);
    kept.forget();
    leave(saved.move ? `${setup.back}#move-${encodeURIComponent(saved.move)}` : setup.back);
  });
});
