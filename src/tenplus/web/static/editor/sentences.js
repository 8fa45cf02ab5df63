// Draws a sentence with blanks. Its notation is described in rules/wording/sentences.py.

import { h } from "../desk.js";
import { editCondition } from "./blanks.js";
import { control, isWide } from "./controls.js";
import { button } from "./dialogs.js";
import { isShown } from "./records.js";
import { doerBlank, subjectBlank, subjectOf, takesPlainVerb } from "./subjects.js";

/** Words that may be left out, a blank, or plain words. */
const PIECES = /\[[^\]]*\]|\{[^}]*\}|[^[{]+/g;

const keysIn = (sentence = "") => [...sentence.matchAll(/\{(\w+)[}:]/g)].map(([, key]) => key);

/** The keys that a sentence draws. One that needs the whole width goes under it. */
export function blanksOf(spot, sentence) {
  const keys = sentence ? [...keysIn(sentence), "if"] : [];
  return new Set(keys.filter((key) => spot.model.keys[key] && !isWide(spot.field(key))));
}

export function sentenceOf(spot, sentence) {
  const subjectIsBy = sentence.startsWith("{by}");
  const verbIsPlain = () => subjectIsBy
    ? takesPlainVerb(spot.field("by"), spot.field("by").shown)
    : takesPlainVerb(spot.field("for"), subjectOf(spot));
  function braces(inner) {
    if (inner === "who") return subjectBlank(spot);
    if (inner === "by" && subjectIsBy) return spot.form.anchor(spot.field("by"), doerBlank(spot.field("by")));
    const [, flag, words] = inner.match(/^(\w+):(.*)$/) ?? [];
    if (flag) return tickedWords(spot.field(flag), words);
    if (inner.includes("/")) return inner.split("/")[verbIsPlain() ? 0 : 1];
    return blank(spot.field(inner));
  }
  function draw(piece) {
    const inner = piece.slice(1, -1);
    if (piece.startsWith("[")) return keysIn(piece).every((key) => isShown(spot.field(key))) && pieces(inner);
    return piece.startsWith("{") ? braces(inner) : piece;
  }
  const pieces = (text) => (text.match(PIECES) ?? []).map(draw);
  return pieces(sentence);
}

/** The sentence only points to what is drawn under it. */
function blank(spot) {
  if (isWide(spot)) return `these ${spot.rule.label.replace(/^The /, "").toLowerCase()}`;
  return spot.form.anchor(spot, control(spot, { inline: true }));
}

/** The end of a sentence: its `if`, or a button that gives it one. */
export function conditionOf(spot) {
  const { form } = spot;
  const condition = spot.field("if");
  if (form.isInUse(condition)) return [" if ", form.anchor(condition, control(condition, { inline: true }))];
  return button("+ if", () => editCondition(condition), { class: "quiet add-if", "aria-label": "Add a condition" });
}

/** Words that stand for a flag, which a tap clears. */
function tickedWords(spot, words) {
  const [, gap, rest] = words.match(/^([, ]*)(.*)$/);
  const onchange = ({ target }) => spot.set(target.checked || undefined);
  const tick = h("input", { type: "checkbox", checked: spot.value === true, onchange });
  return [gap, h("label", { class: "ticked" }, spot.form.focusable(spot, tick), rest)];
}
