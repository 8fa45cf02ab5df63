// Builds a sum such as "the weapon's Harm less the target's Armour" from drop-down lists.

import { h } from "../desk.js";
import { button, inDialog } from "./dialogs.js";
import { Builder, dropDown, FORMULA, outermost, TYPED } from "./formulas.js";
import { numbers } from "./offers.js";
import { numberOrText } from "./values.js";

const SIGNS = [{ value: "+", label: "plus" }, { value: "-", label: "minus" }];
const NEVER_NEGATIVE = /^max\(0, *(.*)\)$/;
const hasLooseParts = (source) => /[<>=]|\b(?:if|and|or|not|has|where)\b/.test(outermost(source));

/** Each term is {sign, source}. */
function termsOf(source) {
  if (hasLooseParts(source)) return [{ sign: "+", source }];
  // A sign after * or / belongs to the number that follows it.
  const starts = [0, ...[...outermost(source).matchAll(/(?<=[^\s*/+-]\s*)[-+]/g)].map(({ index }) => index)];
  return starts.map((start, n) => {
    const [, sign, rest] = source.slice(start, starts[n + 1]).trim().match(/^([-+]?)\s*(.*)$/s);
    return { sign: sign || "+", source: rest };
  });
}

class SumBuilder extends Builder {
  constructor(spot) {
    super();
    const whole = String(spot.value ?? "").trim() || "1";
    const bounded = /^max_+$/.test(outermost(whole)) && whole.match(NEVER_NEGATIVE)?.[1];
    this.offers = numbers(spot);
    this.isNeverNegative = Boolean(bounded);
    this.terms = termsOf(bounded || whole).map((term) => ({ ...term, kind: this.#kindOf(term.source) }));
    this.draw();
  }

  #kindOf(source) {
    if (this.offers.some(({ value }) => value === source)) return source;
    return /^\d+$/.test(source) ? TYPED : FORMULA;
  }

  get source() {
    const needsBrackets = (source) => (this.terms.length > 1 || this.terms[0].sign === "-") && (hasLooseParts(source) || /[-+]/.test(outermost(source)));
    const terms = this.terms.map(({ sign, source }) => `${sign} ${needsBrackets(source) ? `(${source})` : source}`);
    const sum = terms.join(" ").replace(/^\+ /, "").replace(/^- /, "-");
    return this.isNeverNegative ? `max(0, ${sum})` : sum;
  }

  rows() {
    const more = () => this.draw(() => this.terms.push({ sign: "+", source: "1", kind: TYPED }));
    const onchange = ({ target }) => (this.isNeverNegative = target.checked);
    return [
      ...this.terms.map((term, n) => this.#row(term, n)),
      button("+ Another number", more, { class: "quiet adder" }),
      h("label", { class: "check" }, h("input", { type: "checkbox", checked: this.isNeverNegative, onchange }), "Never less than 0"),
    ];
  }

  #row(term, n) {
    const kinds = [{ value: TYPED, label: "the number" }, ...this.offers, { value: FORMULA, label: "A formula", group: "Anything else" }];
    const choose = (kind) => this.draw(() => Object.assign(term, { kind, source: { [TYPED]: "1", [FORMULA]: term.source }[kind] ?? kind }));
    const box = { required: true, value: term.source, oninput: ({ target }) => (term.source = String(numberOrText(target.value))) };
    return h("div", { class: "clause" },
      dropDown("Plus or minus", SIGNS, term.sign, (sign) => (term.sign = sign)),
      dropDown("Which number", kinds, term.kind, choose),
      term.kind === TYPED && h("input", { ...box, class: "number", "aria-label": "Number" }),
      term.kind === FORMULA && h("input", { ...box, class: "formula", "aria-label": "Formula" }),
      this.terms.length > 1 && button("✕", () => this.draw(() => this.terms.splice(n, 1)), { class: "quiet", "aria-label": "Remove this number" }));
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
