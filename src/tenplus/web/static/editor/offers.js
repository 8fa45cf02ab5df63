// What fits a blank, from the game's `names`. An offer is {value, label, group}.

import { capital, quoted, titled, within } from "./values.js";

const PEOPLE = ["pc", "npc"];
const OF_A_PLAY = ["target", "roller", "roll_target", "helpers", "total", "band", "stat", "picked"];
/** Built-in fields that rules hardly ever read. Whether someone is a PC is asked of the person. */
const SELDOM_READ = [...PEOPLE, "name", "notes", "shelved"];
const IN_PLAY = ["Change", "Move"];
const OUTSIDE_PLAY = ["Trigger", "FieldRule", "Stat"];
const THE_TARGET = { source: "target", label: "the target", one: true };
/** Its owner, name and entry. */
const PLACE = /^(?:([\p{L}\d_]+)\.)?([\p{L}\d_]+)(\[.+\])?$/u;

const isWithin = (spot, model) => [...spot.outwards()].some(({ shape }) => shape.model === model);
const labelled = (labels, group) => Object.entries(labels ?? {}).map(([value, label]) => ({ value, label, group }));
const asExpression = (offer) => ({ ...offer, value: quoted(offer.value) });
const isPersonal = (field) => field.on.some((kind) => PEOPLE.includes(kind));
const isShared = (field) => field.on.includes("table");
const isOnCharacters = (field) => field.on.includes("pc") && !PEOPLE.includes(field.name);
const named = (fields, group) => fields.map(({ name, label, stat }) => ({ value: name, label, group: stat ? "Stats" : group }));

/** Whether a field is one that a playbook, a choice or a catalogue would fill in. */
export function isGiven(form, { name, derived }) {
  const madeInPlay = ["name", "shelved", "advances", ...(form.at[0] === "ready_made" ? [] : ["playbook"])];
  return !derived && !madeInPlay.includes(name);
}

/** Whether a new field or answer must not have this name. A thing's or an NPC's own may share one with a character's. */
export function isTaken(spot, name) {
  const { at, names, shapes } = spot.form;
  const isApart = ["kinds", "npc", "fronts"].includes([...at, ...spot.at][0]);
  const clashes = (field) => field.name === name && !field.replaceable && (isPersonal(field) || isShared(field));
  return shapes.reserved.includes(name) || (!isApart && names.fields.some(clashes));
}

/** The fields of the thing whose rules these are, which they reach as `this`. */
function ownFields({ form: { at, names } }) {
  return at[0] === "catalogue" ? names.fields.filter(({ on }) => on.includes(at[1]) && !PEOPLE.includes(at[1])) : [];
}

/** Whether a step around it has a `for`. */
const isForOthers = (spot) => [...spot.outwards()].some((outer) => outer.verb && outer.value?.for !== undefined);

/** The standing rule around a spot, if it changes the rolls or amounts of others than its owner. */
function changeToOthers(spot) {
  const change = [...spot.outwards()].find(({ shape }) => shape.model === "Change");
  return change && !change.value?.field && change.field("whose").shown !== "own" ? change : undefined;
}

/** In a standing rule, `you` is whoever rolls or deals, who may not be the one who has the rule. */
function wordsForYou(spot) {
  const change = changeToOthers(spot);
  if (!change) return "you";
  return change.value.amount ? "the dealer" : "the roller";
}

/** Whether it is in the steps that follow another's amount, which are done to the rule's owner. */
function actsOnTheOwner(spot) {
  const change = changeToOthers(spot);
  return Boolean(change?.value.amount) && spot.at[change.at.length] === "after";
}

/** Whether a bare field here is not `you`'s. In a GM move, it is the character's whom the move is made against. */
export const actsOnOthers = (spot) => isForOthers(spot) || isWithin(spot, "GmMove") || actsOnTheOwner(spot);

/** What a sentence calls `them`: whomever a step here is done to. */
export function wordsForThem(spot) {
  if (actsOnTheOwner(spot) && !isForOthers(spot)) return "you";
  return actsOnOthers(spot) ? "they" : wordsForYou(spot);
}

/** A place such as `target.trust[you]`, taken apart. */
export function placeIn(form, source) {
  const [, owner, name, entry] = String(source ?? "").match(PLACE) ?? [];
  const { fields } = form.names;
  const shared = fields.find((field) => field.source === `${owner}.${name}`);
  const isOfAThing = owner === "this";
  // A thing's field may have the name of a person's.
  const namesakes = fields.filter((each) => each.name === name);
  const field = shared ?? namesakes.find((each) => isPersonal(each) !== isOfAThing) ?? namesakes[0];
  return { owner, name, entry, field, isPersonal: Boolean(field) && !shared && !isOfAThing && isPersonal(field) };
}

/** What a place holds, as {type, of, choices}. An entry of a map holds one of its values. */
export function heldAt(form, source) {
  const { field, entry } = placeIn(form, source);
  return field && entry ? { type: field.values, choices: {} } : field;
}

/** The move around a spot, if it has no target and could be given one. */
export function moveWithNoTarget(spot) {
  if (spot.form.names.people.some(({ source }) => source === "target")) return undefined;
  return [...spot.outwards()].find(({ shape, value }) => shape.model === "Move" && !value.target);
}

/** Triggers and fields belong to no play of a move, so they have no target, roll or picks. */
function isOutsidePlay(spot) {
  const owner = [...spot.outwards()].find(({ shape }) => [...IN_PLAY, ...OUTSIDE_PLAY].includes(shape.model));
  return OUTSIDE_PLAY.includes(owner?.shape.model);
}

/** Of the part's people or locals, those that exist at this spot. */
function existing(spot, known) {
  const absent = [...(isOutsidePlay(spot) ? OF_A_PLAY : []), ...(isWithin(spot, "Change") ? [] : ["bearer"])];
  return known.filter(({ source }) => !absent.includes(source));
}

/** A target is offered before the move has one, and picking it gives the move one. */
export function people(spot) {
  const known = spot.form.names.people.filter(({ source }) => source !== "them");
  const lacksTarget = isWithin(spot, "Move") && !known.some(({ source }) => source === "target");
  const them = { source: "them", label: wordsForThem(spot) === "you" ? "you" : "that person", one: true };
  const more = [lacksTarget && THE_TARGET, actsOnOthers(spot) && them].filter(Boolean);
  const offer = ({ source, label, one }) => ({
    value: source, label: source === "you" ? wordsForYou(spot) : label, one, group: one ? "One person" : "Several",
  });
  return existing(spot, known.toSpliced(1, 0, ...more)).map(offer);
}

/** A field, and for a map of numbers each entry that can be named. Each has what it `holds`. */
function withEntries(spot, field, source, label, group) {
  const whole = { value: source, label, group, holds: field };
  if (field.type !== "map" || field.values !== "number") return [whole];
  const keys = field.of === "people" ? people(spot).filter(({ one, value }) => one && value !== "gm") : itemsOf(spot, field);
  const holds = { type: "number" };
  const entry = (key) => ({ value: `${source}[${key.value}]`, label: `${label} (${key.label})`, group, holds });
  return [whole, ...keys.map(entry)];
}

/** Fields that a step can change. A person's have no owner yet, since the sentence's subject gives it. */
export function places(spot) {
  const { fields } = spot.form.names;
  const sheet = fields.filter(isPersonal).toSorted((one, other) => one.stat - other.stat);
  const offers = (field, source, group) => (field.writable ? withEntries(spot, field, source, field.label, group) : []);
  return [
    ...sheet.flatMap((field) => offers(field, field.name, field.stat ? "Stats" : "On a sheet")),
    ...fields.filter(isShared).flatMap((field) => offers(field, field.source, "Shared by the table")),
    ...ownFields(spot).flatMap((field) => offers(field, `this.${field.name}`, "This thing")),
  ];
}

function possessive({ value, label }) {
  if (value === "bearer") return "the owner’s";
  return label === "you" ? "your" : `${label}’s`;
}

/** The fields of one person. Those of whomever the step is for are written bare, unless a local has the name. */
function readingsOf(spot, person) {
  const { fields, locals } = spot.form.names;
  const isStepFor = person.value === (actsOnOthers(spot) ? "them" : "you");
  const whose = possessive(person);
  function offers(field) {
    const isBare = isStepFor && !locals.some(({ source }) => source === field.name);
    const source = isBare ? field.name : `${person.value}.${field.name}`;
    return withEntries(spot, field, source, `${whose} ${field.label}`, capital(person.label));
  }
  const isAboutThemselves = ({ value }) => value.endsWith(`[${person.value}]`);
  const read = fields.filter((field) => isPersonal(field) && !SELDOM_READ.includes(field.name));
  return read.flatMap(offers).filter((offer) => !isAboutThemselves(offer));
}

/** All that an expression here can read. Each has what it `holds`. */
export function readings(spot) {
  const { fields, locals } = spot.form.names;
  const hasSheet = ({ one, value }) => one && (spot.form.forPlayer ? value === "you" : value !== "gm");
  return [
    ...people(spot).filter(hasSheet).flatMap((person) => readingsOf(spot, person)),
    ...fields.filter(isShared).flatMap((field) => withEntries(spot, field, field.source, field.label, "The table")),
    ...ownFields(spot).flatMap((field) => withEntries(spot, field, `this.${field.name}`, `its ${field.label}`, "This thing")),
    ...existing(spot, locals).map((local) => ({ value: local.source, label: local.label, group: "In this move", holds: local })),
  ];
}

/** For a list of things, the highest and the total of each of their numbers. */
function overThings({ form }, list) {
  const fields = form.names.fields.filter(({ on, type }) => type === "number" && on.includes(list.holds.of));
  return fields.flatMap(({ name, label }) => [
    { ...list, value: `highest(${list.value}, it.${name})`, label: `the highest ${label} in ${list.label}` },
    { ...list, value: `sum(${list.value}, it.${name})`, label: `the total ${label} in ${list.label}` },
  ]);
}

export function numbers(spot) {
  return readings(spot).flatMap((reading) => {
    const count = { ...reading, value: `count(${reading.value})`, label: `the number of ${reading.label}` };
    if (reading.holds.type === "list") return [count, ...overThings(spot, reading)];
    return reading.holds.type === "number" ? [reading] : [];
  });
}

export const ofType = (spot, ...types) => readings(spot).filter(({ holds }) => types.includes(holds.type));

/** The ids of what a field can hold, or of a map's keys. */
export function idsIn({ form: { names } }, field) {
  const known = { stats: names.ids.stat, moves: names.ids.move };
  return labelled({ ...(within(known, field.of) ?? within(names.catalogue, field.of)), ...field.choices });
}

/** The same, as expressions. */
export function itemsOf(spot, field) {
  if (field.type === "person" || field.of === "people") return people(spot);
  return idsIn(spot, field).map(asExpression);
}

export const catalogue = ({ form }, kind) => labelled(within(form.names.catalogue, kind)).map(asExpression);

/** These offers, and one for each of the ids that the game lacks. */
export function withUnknown(offers, ids) {
  const unknown = ids.filter((id) => !offers.some(({ value }) => value === id));
  return [...offers, ...unknown.map((value) => ({ value, label: titled(value) }))];
}

const andKinds = (form, labels) => [...labelled(labels), ...labelled(form.names.ids.kind, "Things")];
const fieldOffer = ([value, field]) => ({ value, label: field.label || titled(value) });

const optionsAround = (spot) => [...spot.outwards()].map(({ model, value }) => model && value?.options).find(Boolean) ?? {};

/** By `picks` or `keys` in authoring/forms.toml. */
const IDS = {
  field: ({ form }) => named(form.names.fields.filter(isOnCharacters), "Fields"),
  fields: ({ form }) => named(form.names.fields.filter((field) => isOnCharacters(field) && isGiven(form, field)), "Fields"),
  "derived field": ({ form }) => named(form.names.fields.filter((field) => field.derived && !PEOPLE.includes(field.name))),
  "own.fields": ({ parent }) => Object.entries(parent.value?.fields ?? {}).map(fieldOffer),
  items: ({ form }) => andKinds(form, { text: "words", people: "people", stats: "stats", moves: "moves" }),
  new: ({ form }) => andKinds(form, { npc: "NPC", clock: "clock", front: "front" }),
  named: ({ form }) => andKinds(form, { pc: "Player characters", npc: "NPCs", front: "Fronts" }),
  option: (spot) => Object.entries(optionsAround(spot)).map(([value, option]) => ({ value, label: option.text })),
  result: ({ form }) => form.names.results.map(([value, label]) => ({ value, label })),
  place: (spot) => places(spot).filter(({ holds }) => holds.type === "number"),
};

/** The ids of a sort: one of those above, what a shape `holds`, or `inputs.KIND.KEY` for those of what a step names. */
export function ids(spot, sort) {
  const [first, kind, key] = sort.split(".");
  if (first === "inputs") return labelled(within(spot.form.names.inputs[kind], spot.parent.value?.[key]));
  return IDS[sort]?.(spot) ?? labelled(spot.form.names.ids[sort]);
}
