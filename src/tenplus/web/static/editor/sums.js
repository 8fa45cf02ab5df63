// Builds a sum such as "the weapon's Harm less the target's Armour" from drop-down lists.

import { h } from "../desk.js";
import { button, inDialog } from "./dialogs.js";
import { Builder, dropDown, FORMULA, FORMULA_OFFER, looseWords, outermost, TYPED } from "./formulas.js";
import { numbers } from "./offers.js";
import { numberOrText } from "./values.js";

const SIGNS = [{ value: "+", label: "plus" }, { value: "-", label: "minus" }];
const NEVER_NEGATIVE = /^max\(0, *(.*)\)$/;
// A sign that follows another operator belongs to the number after it.
const SIGN_BETWEEN_TERMS = /(?<=[^\s*/+-]\s*)[-+]/g;

/** Whether it has anything that binds more loosely than plus and minus do. */
function isMoreThanASum(source) {
  return /[<>=]/.test(outermost(source)) || looseWords(source, ["if", "and", "or", "not", "has", "where"]).length > 0;
}

/** Division rounds down, so at the start of a sum, `-harm / 2` is not `-(harm / 2)`. */
const divides = (source) => outermost(source).includes("/");

/** Each term is {sign, source}. */
function termsOf(source) {
  if (isMoreThanASum(source)) return [{ sign: "+", source }];
  const joints = [...outermost(source).matchAll(SIGN_BETWEEN_TERMS)];
  const starts = [0, ...joints.map(({ index }) => index)];
  return starts.map((start, n) => {
    const term = source.slice(start, starts[n + 1]).trim();
    const [sign] = outermost(term);
    const isOwnSign = ["+", "-"].includes(sign) && (n > 0 || !divides(term));
    return isOwnSign ? { sign, source: term.slice(1).trim() } : { sign: "+", source: term };
  });
}

function written({ sign, source }, n, terms) {
  if (terms.length === 1 && sign === "+") return source;
  const isFirstMinus = n === 0 && sign === "-";
  const needsBrackets = isMoreThanASum(source) || /[-+]/.test(outermost(source)) || (isFirstMinus && divides(source));
  const term = needsBrackets ? `(${source})` : source;
  if (n > 0) return `${sign} ${term}`;
  return isFirstMinus ? `-${term}` : term;
}

class SumBuilder extends Builder {
  constructor(spot) {
    super();
    const whole = String(spot.value ?? "").trim() || "1";
    const bounded = /^max#+$/.test(outermost(whole)) && whole.match(NEVER_NEGATIVE)?.[1];
    this.offers = numbers(spot);
    this.isNeverNegative = Boolean(bounded);
    this.terms = termsOf(bounded || whole).map((term) => ({ ...term, kind: this.#kindOf(term.source) }));
    this.draw();
  }

  /** The choice in a term's drop-down list. */
  #kindOf(source) {
    if (this.offers.some(({ value }) => value === source)) return source;
    return /^\d+$/.test(source) ? TYPED : FORMULA;
  }

  get source() {
    const sum = this.terms.map(written).join(" ");
    return this.isNeverNegative ? `max(0, ${sum})` : sum;
  }

  rows() {
    const more = () => this.draw(() => this.terms.push({ sign: "+", source: "1", kind: TYPED }));
    const onchange = ({ target }) => (this.isNeverNegative = target.checked);
    const tick = h("input", { type: "checkbox", checked: this.isNeverNegative, onchange });
    return [
      ...this.terms.map((term, n) => this.#row(term, n)),
      button("+ Another number", more, { class: "quiet adder" }),
      h("label", { class: "check" }, tick, "Never less than 0"),
    ];
  }

  #row(term, n) {
    const kinds = [{ value: TYPED, label: "the number" }, ...this.offers, FORMULA_OFFER];
    function choose(kind) {
      term.kind = kind;
      if (kind !== FORMULA) term.source = kind === TYPED ? "1" : kind;
    }
    const oninput = ({ target }) => (term.source = String(numberOrText(target.value)));
    const box = { required: true, value: term.source, oninput };
    const remove = () => this.draw(() => this.terms.splice(n, 1));
    return h("div", { class: "clause" },
      dropDown("Plus or minus", SIGNS, term.sign, (sign) => (term.sign = sign)),
      dropDown("Which number", kinds, term.kind, (kind) => this.draw(() => choose(kind))),
      term.kind === TYPED && h("input", { ...box, class: "number", "aria-label": "Number" }),
      term.kind === FORMULA && h("input", { ...box, class: "formula", "aria-label": "Formula" }),
      this.terms.length > 1 && button("✕", remove, { class: "quiet", "aria-label": "Remove this number" }));
  }
}

/** Resolves with an offer. */
export function buildSum(spot) {
  const builder = new SumBuilder(spot);
  return inDialog(spot.rule.label, (close) => ({
    body: builder.element,
    foot: h("button", { class: "primary" }, "Done"),
    submit: () => close({ value: numberOrText(builder.source), label: builder.words.replace(/^plus /, "") }),
  }));
}
