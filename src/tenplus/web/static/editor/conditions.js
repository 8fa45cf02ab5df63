// Builds a condition from drop-down lists.
//
// A clause is {subject, test, object}, or {formula} where the lists cannot say it, or {} until its subject is chosen.

import { h } from "../desk.js";
import { button, inDialog } from "./dialogs.js";
import { Builder, dropDown, FORMULA, FORMULA_OFFER, looseWords, TYPED } from "./formulas.js";
import { itemsOf, numbers, people, readings } from "./offers.js";
import { numberOrText, quoted, unquoted } from "./values.js";

const IS = { "# == @": "is", "# != @": "is not" };
const HAS = { "# has @": "has", "not # has @": "does not have", "#": "is not empty", "not #": "is empty" };
/** By the type of the subject, #. The object is @. */
const TESTS = {
  number: { "# >= @": "is at least", "# <= @": "is at most", ...IS, "# > @": "is over", "# < @": "is under" },
  flag: { "#": "yes", "not #": "no" },
  text: { ...IS, "#": "is filled in", "not #": "is blank" },
  person: { "#.pc": "is a PC", "#.npc": "is an NPC", ...IS, "#": "is someone", "not #": "is nobody" },
  list: HAS,
  map: HAS,
};
const JOINERS = ["and", "or"];
/** A number, quoted words, or a name with at most one pair of brackets. */
const ONE_VALUE = /^(?:-?\d+|'[^']*'|"[^"]*"|[\p{L}\d_.]+(?:\[[^\]]*\]|\([^()]*\))?)$/u;

/** The words in it that bind more loosely than a test does. */
const jointsIn = (source) => looseWords(source, [...JOINERS, "where", "if"]);

/** The clauses, if one word joins them all. */
function split(source) {
  const joints = jointsIn(source);
  const joiner = joints[0]?.[0] ?? "and";
  if (!JOINERS.includes(joiner) || joints.some(([word]) => word !== joiner)) return { joiner: "and", parts: [source] };
  const starts = [0, ...joints.map(({ index }) => index + joiner.length)];
  return { joiner, parts: starts.map((start, n) => source.slice(start, joints[n]?.index).trim()) };
}

function subjectsAt(spot) {
  const persons = people(spot).filter(({ one, value }) => one && value !== "gm");
  const isPerson = (source) => persons.some(({ value }) => value === source);
  const counts = numbers(spot).filter(({ holds }) => holds.type === "list");
  return [
    ...readings(spot).filter(({ holds, value }) => TESTS[holds.type] && !isPerson(value)),
    ...persons.map((person) => ({ ...person, group: "Who someone is", holds: { type: "person" } })),
    ...counts.map((count) => ({ ...count, group: "How many", holds: { type: "number" } })),
  ];
}

const isNumber = (subject) => subject.holds.type === "number";

/** What a subject can be compared with. Several people are not one value. */
function objectsFor(spot, subject) {
  return isNumber(subject) ? numbers(spot) : itemsOf(spot, subject.holds).filter(({ one }) => one !== false);
}

/** A choice's id may be written with or without its quotes. */
const listedAs = (offers, object) => offers.find(({ value }) => value === object || value === quoted(object));

/** Any other name would be shown as mere words. */
function canShow(spot, subject, object) {
  if (!ONE_VALUE.test(object)) return false;
  return isNumber(subject) || unquoted(object) !== undefined || Boolean(listedAs(objectsFor(spot, subject), object));
}

function read(spot, source, subjects) {
  for (const subject of subjects.filter(({ value }) => source.includes(value))) {
    for (const test of Object.keys(TESTS[subject.holds.type])) {
      const [start] = test.split("@").map((text) => text.replace("#", () => subject.value));
      if (!source.startsWith(start)) continue;
      const clause = { subject, test, object: source.slice(start.length) };
      if (needsObject(clause) ? canShow(spot, subject, clause.object) : !clause.object) return clause;
    }
  }
  return { formula: source };
}

const needsObject = ({ test }) => test.includes("@");
const asOneValue = (source) => (jointsIn(source).length ? `(${source})` : source);

function written({ subject, test, object, formula }, isAmongOthers) {
  if (formula !== undefined) return isAmongOthers ? asOneValue(formula) : formula;
  return test.replace(/[#@]/g, (mark) => (mark === "#" ? subject.value : asOneValue(object)));
}

class ConditionBuilder extends Builder {
  constructor(spot) {
    super();
    const source = String(spot.value ?? "").trim();
    const { joiner, parts } = split(source);
    const isNoCondition = !source || (source === "true" && spot.rule.default === true);
    this.spot = spot;
    this.subjects = subjectsAt(spot);
    this.joiner = joiner;
    this.clauses = isNoCondition ? [{}] : parts.map((part) => read(spot, part, this.subjects));
    this.draw();
  }

  get source() {
    const filled = this.clauses.filter(({ subject, formula }) => subject || formula?.trim());
    return filled.map((clause) => written(clause, filled.length > 1)).join(` ${this.joiner} `);
  }

  /** What a condition such as "has Afraid" or "is Shaken" is about. */
  get topic() {
    const [{ subject, test, object }, ...others] = this.clauses;
    if (others.length || !subject) return undefined;
    if (test === "# has @") return itemsOf(this.spot, subject.holds).find(({ value }) => value === object)?.label;
    return test === "#" ? subject.holds.label : undefined;
  }

  rows() {
    const more = button("+ Another condition", () => this.draw(() => this.clauses.push({})), { class: "quiet adder" });
    return [...this.clauses.map((clause, n) => this.#row(clause, n)), more];
  }

  #row(clause, n) {
    const joiners = JOINERS.map((value) => ({ value, label: value }));
    const subjects = [{ value: "", label: "Choose…" }, ...this.subjects, FORMULA_OFFER];
    const isFormula = clause.formula !== undefined;
    const chooseJoiner = (joiner) => this.draw(() => (this.joiner = joiner));
    const chooseSubject = (value) => this.draw(() => (this.clauses[n] = this.#clauseAbout(value, clause)));
    const oninput = ({ target }) => (clause.formula = target.value);
    const remove = () => this.draw(() => this.clauses.splice(n, 1));
    return h("div", { class: "clause" },
      n > 0 && dropDown("And or or", joiners, this.joiner, chooseJoiner),
      dropDown("What is tested", subjects, isFormula ? FORMULA : clause.subject?.value ?? "", chooseSubject),
      clause.subject && this.#testControls(clause),
      isFormula && h("input", { class: "formula", "aria-label": "Formula", value: clause.formula, oninput }),
      this.clauses.length > 1 && button("✕", remove, { class: "quiet", "aria-label": "Remove this condition" }));
  }

  /** A clause about a newly chosen subject. */
  #clauseAbout(value, old) {
    if (value === FORMULA) return { formula: old.subject ? written(old) : "" };
    const subject = this.subjects.find((each) => each.value === value);
    if (!subject) return {};
    const [test] = Object.keys(TESTS[subject.holds.type]);
    const object = isNumber(subject) ? "1" : objectsFor(this.spot, subject)[0]?.value ?? "";
    return { subject, test, object };
  }

  #testControls(clause) {
    const tests = Object.entries(TESTS[clause.subject.holds.type]).map(([value, label]) => ({ value, label }));
    const choose = (test) => this.draw(() => (clause.test = test));
    return [dropDown("Test", tests, clause.test, choose), needsObject(clause) && this.#objectControls(clause)];
  }

  #objectControls(clause) {
    const offers = objectsFor(this.spot, clause.subject);
    const listed = listedAs(offers, clause.object);
    const typed = { value: TYPED, label: isNumber(clause.subject) ? "the number" : "the words" };
    const choose = (value) => this.draw(() => (clause.object = value === TYPED ? "" : value));
    return [
      offers.length > 0 && dropDown("Compared with", [typed, ...offers], listed?.value ?? TYPED, choose),
      !listed && (isNumber(clause.subject) ? numberBox(clause) : wordsBox(clause)),
    ];
  }
}

function numberBox(clause) {
  const oninput = ({ target }) => (clause.object = String(numberOrText(target.value)));
  return h("input", { class: "number", required: true, "aria-label": "Number", value: clause.object, oninput });
}

function wordsBox(clause) {
  const oninput = ({ target }) => (clause.object = quoted(target.value));
  return h("input", { required: true, "aria-label": "Words", value: unquoted(clause.object) ?? clause.object, oninput });
}

/** Resolves with an offer, whose value is undefined for no condition. `now` is the present one in words. */
export function buildCondition(spot, now) {
  const builder = new ConditionBuilder(spot);
  const oldTopic = builder.topic;
  const hasFormula = builder.clauses.some(({ formula }) => formula);
  function offer() {
    const { source, words, topic } = builder;
    return { value: source === "false" ? false : source || undefined, label: words, topic, oldTopic };
  }
  return inDialog(spot.rule.label, (close) => ({
    body: [hasFormula && h("p", { class: "prose" }, `Now: ${now}`), builder.element],
    foot: [
      !spot.rule.required && button("No condition", () => close({ oldTopic }), { class: "quiet" }),
      h("button", { class: "primary" }, "Done"),
    ],
    submit: () => close(offer()),
  }));
}
