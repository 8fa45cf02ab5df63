// The two blanks that work together in "the target takes 2 Harm": whom a step is for, and the field that it changes.

import { blankButton, fill, pickExpression, provideTarget } from "./blanks.js";
import { actsOnOthers, heldAt, isTaken, people, placeIn, places, wordsForThem } from "./offers.js";
import { idFor } from "./values.js";

/** The step's key that holds a place, if it has one. */
export function placeOf(step) {
  const isPlace = ([, { shape, required }]) => shape.holds === "place" && required;
  const [key] = Object.entries(step.model.keys).find(isPlace) ?? [];
  return key && step.field(key);
}

/** The person in a place such as `target.harm`, where the sentence can have them as its subject. */
function ownerIn(step) {
  const place = step.value?.for === undefined && placeOf(step);
  const { owner, isPersonal } = place ? placeIn(step.form, place.value) : {};
  return isPersonal ? people(step).find(({ value, one }) => one && value === owner) : undefined;
}

/** Whom a step is for when it does not say. */
const usual = (step) => (actsOnOthers(step.parent) ? "them" : "you");

/** The expression for a sentence's subject. */
export const subjectOf = (step) => step.value?.for ?? ownerIn(step)?.value ?? usual(step);

/** Whether the verb after the expression in this blank is "take", and not "takes". */
export function takesPlainVerb(spot, source) {
  const areSeveral = people(spot).find(({ value }) => value === source)?.one === false;
  const words = personWords(spot, source);
  return areSeveral ? !/^(?:each |everyone)/.test(words) : ["you", "they"].includes(words);
}

function personWords(spot, source) {
  // A step's own `for` says who "them" is in its other blanks only.
  if (source === "them") return wordsForThem(spot.key === "for" ? spot.parent.parent : spot);
  return people(spot).find(({ value }) => value === source)?.label ?? spot.form.wordsAt(spot) ?? String(source);
}

/** For a step that someone answers or does. */
export function doerBlank(spot) {
  const open = async () => fill(spot, await pickExpression(spot, people(spot), { title: "Who?" }));
  return blankButton(spot, () => personWords(spot, spot.shown), open);
}

export function subjectBlank(step) {
  const spot = step.field("for");
  async function open() {
    const person = await pickExpression(spot, people(step.parent), { title: "Who?", current: subjectOf(step) });
    if (person) aim(step, person);
  }
  return blankButton(spot, () => personWords(spot, subjectOf(step)), open);
}

/** One person goes into the place, so that the step's other blanks still read the mover's sheet. */
function aim(step, person) {
  const place = placeOf(step);
  const { name, entry = "", isPersonal } = place ? placeIn(step.form, place.value) : {};
  const isUsual = [undefined, usual(step)].includes(person.value);
  const goesInPlace = isPersonal && person.one && !isUsual;
  const owner = goesInPlace ? `${person.value}.` : "";
  if (isPersonal) place.set(`${owner}${name}${entry}`);
  provideTarget(step, person.value);
  fill(step.field("for"), isUsual || goesInPlace ? {} : person);
}

/** A field that does not exist yet can be made from its picker. */
function newFields(spot, label) {
  const name = idFor(label, "name", (id) => isTaken(spot, id), "field");
  const field = { label, min: 0 };
  return [
    { value: name, label: `Add “${label}” to every sheet`, made: { at: ["sheet", name], value: field } },
    { value: `table.${name}`, label: `Add “${label}” for the table to share`, made: { at: ["table", name], value: field } },
  ].map((offer) => ({ ...offer, words: label }));
}

/** Any field can be set. What a step makes goes into a list, and a flag or a text cannot be added to. */
function fittingPlaces(spot) {
  const holding = (...types) => places(spot).filter(({ holds }) => types.includes(holds.type));
  if (!spot.rule.required) return holding("list");
  return spot.parent.verb.verb === spot.key ? places(spot) : holding("number", "list", "map");
}

export function placeBlank(spot) {
  const { form, parent: step } = spot;
  const bare = () => (ownerIn(step) ? spot.value.slice(spot.value.indexOf(".") + 1) : spot.value);
  function words() {
    const offer = fittingPlaces(spot).find(({ value }) => value === bare());
    if (offer) return offer.holds.on?.includes("table") ? `the table’s ${offer.label}` : offer.label;
    return spot.value && (form.wordsAt(spot) ?? spot.value);
  }
  async function open() {
    const more = form.addsFields && spot.rule.required && ((text) => newFields(spot, text));
    const offer = await pickExpression(spot, fittingPlaces(spot), { more, current: bare() });
    if (offer) choosePlace(spot, offer);
  }
  return blankButton(spot, words, open);
}

function choosePlace(spot, offer) {
  const { form, parent: step } = spot;
  const owner = ownerIn(step)?.value;
  const held = heldAt(form, spot.value);
  const keepsOwner = owner && !String(offer.value).split("[")[0].includes(".");
  if (offer.made) form.alsoMake(offer.made);
  form.learnWords(offer.value, offer.words);
  spot.set(keepsOwner ? `${owner}.${offer.value}` : offer.value && String(offer.value));
  provideTarget(spot, offer.value);
  if (offer.holds || offer.made) refitValue(spot, held?.type, offer.holds?.type);
  form.redraw(spot);
  form.askForMissing(step);
}

/** What went into the old field may not fit the new one. */
function refitValue(place, oldType = "number", type = "number") {
  const { parent: step } = place;
  const [key] = Object.entries(step.model.keys).find(([, { wants }]) => wants === `like.${place.key}`) ?? [];
  const stillFits = type === oldType && ["number", "flag"].includes(type) && step.value[key] !== "";
  if (key && !stillFits) step.field(key).set({ number: 1, flag: true }[type] ?? "");
}
