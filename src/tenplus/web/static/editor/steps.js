// A list of steps. Each is a sentence with its condition, and under it whatever it holds.

import { h } from "../desk.js";
import { editCondition, provideTarget } from "./blanks.js";
import { control } from "./controls.js";
import { button, pickOne } from "./dialogs.js";
import { copied, itemMenu } from "./items.js";
import { heldAt, ids, people, placeIn } from "./offers.js";
import { keyRows, startOf, unusedKeys } from "./records.js";
import { blanksOf, conditionOf, sentenceOf } from "./sentences.js";
import { placeOf } from "./subjects.js";
import { sameInAnyOrder } from "./values.js";

/** With `invitesWords`, an empty list starts with a box for what the card says. */
export function stepList(spot, { invitesWords = false } = {}) {
  const keys = spot.keys.length || !invitesWords ? spot.keys : [0];
  const add = button("+ Add a step", () => addStep(spot), { class: "quiet adder" });
  return h("div", { class: "steps" },
    h("ol", { class: "plain" }, keys.map((key) => stepRow(spot.item(key, { label: "Step" })))),
    spot.form.focusable(spot, add));
}

/** A list, a flag or a shared field is not "taken" as harm is. */
function sentenceFor(step) {
  const { text, into } = step.verb;
  const place = placeOf(step)?.value;
  const isOwnNumber = !place || (placeIn(step.form, place).isPersonal && heldAt(step.form, place).type === "number");
  return into && !isOwnNumber && placeIn(step.form, place).field ? into : text;
}

/** The recipe that a step still is, apart from whom it is for and when. */
function recipeOf(step) {
  const bare = { ...step.value, if: undefined, for: undefined };
  const isIt = ({ sentence, steps }) => sentence && sameInAnyOrder(steps, [bare]);
  return step.form.revealed.has(step.path) ? undefined : step.form.shapes.recipes?.find(isIt);
}

const leadsWithCondition = (step) => Boolean(step.model.first?.includes("if"));

function stepRow(step) {
  const { form } = step;
  const recipe = recipeOf(step);
  const sentence = recipe?.sentence ?? sentenceFor(step);
  const inSentence = new Set([...blanksOf(step, sentence), "if", "for"]);
  const hasSubject = sentence.includes("{who}");
  const condition = step.field("if");
  const leads = leadsWithCondition(step);
  const line = h("div", { class: "sentence" },
    !hasSubject && form.isInUse(step.field("for")) && ["for ", control(step.field("for"), { inline: true }), ": "],
    leads && (form.isInUse(condition) ? [conditionOf(step), " "] : "do these "),
    sentenceOf(step, sentence),
    !(leads && form.isInUse(condition)) && conditionOf(step));
  const otherVerbs = form.shapes.verbs.filter(({ model }) => model === step.verb.model).map(({ verb }) => verb);
  const unfold = { label: "Show how it works", run: () => form.reveal(step) };
  const more = () => (recipe ? [unfold] : unusedKeys(step, [...otherVerbs, ...(hasSubject ? ["for"] : [])]));
  const element = h("li", { class: `step ${step.verb.verb === "say" ? "words" : ""} ${step.value ? "" : "unwritten"}` },
    h("div", { class: "item-head" }, line, itemMenu(step, "this step", more)),
    form.notes(step),
    !recipe && keyRows(step, inSentence));
  return form.anchor(step, element);
}

async function addStep(list) {
  const { shapes, names, verbs: allowed } = list.form;
  const verbs = shapes.menu.filter((verb) => !allowed || allowed.includes(verb)).map((name) => shapes.verbs.find(({ verb }) => verb === name));
  const isOfUse = ({ model }) => {
    const { needs } = shapes.models[model];
    return !needs || ids(list, needs).length > 0 || people(list).some(({ value }) => value === needs);
  };
  const pasted = copied(list.item(0));
  const choices = [
    ...(pasted ? [{ label: "Paste the step that you copied", steps: [pasted] }] : []),
    ...verbs.filter(isOfUse).map(({ verb, model, menu, heading }) => ({ label: menu, group: heading, steps: [newStep(shapes.models[model], verb)] })),
    ...(allowed ? [] : shapes.recipes).filter(({ needs }) => !needs || names.fields.some(({ name }) => name === needs)).map((recipe) => ({ ...recipe, group: "Sheets" })),
  ];
  const picked = await pickOne("Add a step", choices);
  if (!picked) return;
  const [step] = picked.steps.map((each) => list.insert(null, structuredClone(each)));
  if (step.verb.text.endsWith("{target}")) provideTarget(step, step.field("target").shown);
  list.form.redraw(step);
  if (leadsWithCondition(step)) editCondition(step.field("if"));
  else list.form.askForMissing(step);
}

function newStep(model, verb) {
  const needed = Object.keys(model.keys).filter((key) => key !== verb && model.keys[key].required);
  return { ...Object.fromEntries([verb, ...needed].map((key) => [key, startOf(model.keys[key])])), ...model.starters?.[0].value };
}
