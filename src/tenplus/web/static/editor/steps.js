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

/** The sentence, with the step's condition, and whom it is for if the sentence does not say. */
function stepLine(step, sentence) {
  const { form } = step;
  const whom = step.field("for");
  const needsFor = !sentence.includes("{who}") && form.isInUse(whom);
  const leads = leadsWithCondition(step);
  const conditionIsFirst = leads && form.isInUse(step.field("if"));
  return h("div", { class: "sentence" },
    needsFor && ["for ", control(whom, { inline: true }), ": "],
    leads && (conditionIsFirst ? [conditionOf(step), " "] : "do these "),
    sentenceOf(step, sentence),
    !conditionIsFirst && conditionOf(step));
}

function stepRow(step) {
  const { form } = step;
  const recipe = recipeOf(step);
  const sentence = recipe?.sentence ?? sentenceFor(step);
  const inSentence = new Set([...blanksOf(step, sentence), "if", "for"]);
  const hasSubject = sentence.includes("{who}");
  const otherVerbs = form.shapes.verbs.filter(({ model }) => model === step.verb.model).map(({ verb }) => verb);
  const unfold = { label: "Show how it works", run: () => form.reveal(step) };
  const more = () => (recipe ? [unfold] : unusedKeys(step, [...otherVerbs, ...(hasSubject ? ["for"] : [])]));
  const element = h("li", { class: `step ${step.verb.verb === "say" ? "words" : ""} ${step.value ? "" : "unwritten"}` },
    h("div", { class: "item-head" }, stepLine(step, sentence), itemMenu(step, "this step", more)),
    form.notes(step),
    !recipe && keyRows(step, inSentence));
  return form.anchor(step, element);
}

/** The verbs on offer, but for those that need something that the game lacks. */
function verbChoices(list) {
  const { shapes, verbs: allowed } = list.form;
  const isAllowed = (name) => !allowed || allowed.includes(name);
  const verbs = shapes.menu.filter(isAllowed).map((name) => shapes.verbs.find(({ verb }) => verb === name));
  function isOfUse({ model }) {
    const { needs } = shapes.models[model];
    return !needs || ids(list, needs).length > 0 || people(list).some(({ value }) => value === needs);
  }
  const choice = ({ verb, model, menu, heading }) => ({
    label: menu, group: heading, steps: [newStep(shapes.models[model], verb)],
  });
  return verbs.filter(isOfUse).map(choice);
}

function recipeChoices({ form }) {
  const isOfUse = ({ needs }) => !needs || form.names.fields.some(({ name }) => name === needs);
  const recipes = form.verbs ? [] : form.shapes.recipes;
  return recipes.filter(isOfUse).map((recipe) => ({ ...recipe, group: "Sheets" }));
}

async function addStep(list) {
  const pasted = copied(list.item(0));
  const choices = [...verbChoices(list), ...recipeChoices(list)];
  if (pasted) choices.unshift({ label: "Paste the step that you copied", steps: [pasted] });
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
  const blank = Object.fromEntries([verb, ...needed].map((key) => [key, startOf(model.keys[key])]));
  return { ...blank, ...model.starters?.[0].value };
}
