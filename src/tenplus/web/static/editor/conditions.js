// Builds a condition from drop-down lists. A clause that they cannot say stays a formula.

import { h } from "../desk.js";
import { button, inDialog } from "./dialogs.js";
import { Builder, dropDown, FORMULA, outermost, TYPED } from "./formulas.js";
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
const ONE_VALUE = /^(?:-?\d+|'[^']*'|"[^"]*"|[\p{L}\d_.]+(?:\[[^\]]*\]|\([^()]*\))?)$/u;

const looseWords = (source) => [...outermost(source).matchAll(/\s(and|or|where|if)\s/g)];

/** The clauses, if one word joins them all. */
function split(source) {
  const joints = looseWords(source);
  const joiner = joints[0]?.[1] ?? "and";
  if (!["and", "or"].includes(joiner) || joints.some((joint) => joint[1] !== joiner)) return { joiner: "and", parts: [source] };
  const ends = [...joints.map(({ index }) => index), source.length];
  return { joiner, parts: ends.map((end, n) => source.slice(n ? ends[n - 1] + joiner.length + 2 : 0, end).trim()) };
}

function read(source, subjects) {
  for (const subject of subjects.filter(({ value }) => source.includes(value))) {
    for (const test of Object.keys(TESTS[subject.holds.type])) {
      const [before, after] = test.replace("#", () => subject.value).split("@");
      const object = source.slice(before.length);
      if (source.startsWith(before) && (after === undefined ? !object : ONE_VALUE.test(object))) return { subject, test, object };
    }
  }
  return { formula: source };
}

const needsObject = ({ test }) => test.includes("@");

function written(clause, amongOthers) {
  if (clause.formula !== undefined) return amongOthers && looseWords(clause.formula).length ? `(${clause.formula})` : clause.formula;
  return clause.test.replace(/[#@]/g, (mark) => (mark === "#" ? clause.subject.value : clause.object));
}

class ConditionBuilder extends Builder {
  constructor(spot) {
    super();
    const persons = people(spot).filter(({ one, value }) => one && value !== "gm");
    const readable = readings(spot).filter(({ holds, value }) => TESTS[holds.type] && !persons.some((person) => person.value === value));
    const counts = numbers(spot).filter(({ holds }) => holds.type === "list").map((count) => ({ ...count, group: "How many", holds: { type: "number" } }));
    this.spot = spot;
    this.subjects = [...readable, ...persons.map((person) => ({ ...person, group: "Who someone is", holds: { type: "person" } })), ...counts];
    const { joiner, parts } = split(String(spot.value ?? "").trim());
    this.joiner = joiner;
    this.clauses = parts.map((part) => (part && part !== "true" ? read(part, this.subjects) : {}));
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
    return [...this.clauses.map((clause, n) => this.row(clause, n)), more];
  }

  row(clause, n) {
    const joiners = ["and", "or"].map((value) => ({ value, label: value }));
    const subjects = [{ value: "", label: "Choose…" }, ...this.subjects, { value: FORMULA, label: "A formula", group: "Anything else" }];
    const current = clause.formula === undefined ? clause.subject?.value ?? "" : FORMULA;
    const remove = () => this.draw(() => this.clauses.splice(n, 1));
    return h("div", { class: "clause" },
      n > 0 && dropDown("And or or", joiners, this.joiner, (joiner) => this.draw(() => (this.joiner = joiner))),
      dropDown("What is tested", subjects, current, (value) => this.draw(() => (this.clauses[n] = this.about(value, clause)))),
      clause.subject && this.test(clause),
      current === FORMULA && h("input", { class: "formula", "aria-label": "Formula", value: clause.formula, oninput: ({ target }) => (clause.formula = target.value) }),
      this.clauses.length > 1 && button("✕", remove, { class: "quiet", "aria-label": "Remove this condition" }));
  }

  /** A clause about a newly chosen subject. */
  about(value, old) {
    if (value === FORMULA) return { formula: old.subject ? written(old) : "" };
    const subject = this.subjects.find((each) => each.value === value);
    if (!subject) return {};
    const { type } = subject.holds;
    return { subject, test: Object.keys(TESTS[type])[0], object: type === "number" ? "1" : itemsOf(this.spot, subject.holds)[0]?.value ?? "" };
  }

  test(clause) {
    const tests = Object.entries(TESTS[clause.subject.holds.type]).map(([value, label]) => ({ value, label }));
    return [dropDown("Test", tests, clause.test, (test) => this.draw(() => (clause.test = test))), needsObject(clause) && this.object(clause)];
  }

  object(clause) {
    const { holds } = clause.subject;
    const isNumber = holds.type === "number";
    const offers = isNumber ? numbers(this.spot) : itemsOf(this.spot, holds);
    const listed = offers.find(({ value }) => value === clause.object || value === quoted(clause.object));
    const typed = isNumber ? clause.object : unquoted(clause.object) ?? clause.object;
    const oninput = ({ target }) => (clause.object = isNumber ? String(numberOrText(target.value)) : quoted(target.value));
    const choose = (value) => this.draw(() => (clause.object = value === TYPED ? "" : value));
    return [
      offers.length > 0 && dropDown("Compared with", [{ value: TYPED, label: isNumber ? "the number" : "the words" }, ...offers], listed?.value ?? TYPED, choose),
      !listed && h("input", { class: isNumber && "number", required: true, "aria-label": isNumber ? "Number" : "Words", value: typed, oninput }),
    ];
  }
}

/** Resolves with an offer, whose value is undefined for no condition. `now` is the present one in words. */
export function buildCondition(spot, now) {
  const builder = new ConditionBuilder(spot);
  const oldTopic = builder.topic;
  const hasFormula = builder.clauses.some(({ formula }) => formula);
  return inDialog(spot.rule.label, (close) => ({
    body: [hasFormula && h("p", { class: "prose" }, `Now: ${now}`), builder.element],
    foot: [!spot.rule.required && button("No condition", () => close({ oldTopic }), { class: "quiet" }), h("button", { class: "primary" }, "Done")],
    submit: () => close({ value: builder.source === "false" ? false : builder.source || undefined, label: builder.words, topic: builder.topic, oldTopic }),
  }));
}
