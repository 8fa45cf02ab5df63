// Draws a sentence with blanks. Its notation is described in rules/wording/sentences.py.

import { h } from "../desk.js";
import { editCondition } from "./blanks.js";
import { control, isWide } from "./controls.js";
import { button } from "./dialogs.js";
import { isShown } from "./records.js";
import { doerBlank, subjectBlank, subjectOf, takesPlainVerb } from "./subjects.js";

const PIECES = /\[[^\]]*\]|\{[^}]*\}|[^[{]+/g;

const keysIn = (sentence = "") => [...sentence.matchAll(/\{(\w+)[}:]/g)].map(([, key]) => key);

/** The keys that a sentence draws. One that needs the whole width goes under it. */
export const blanksOf = (spot, sentence) => new Set(sentence ? [...keysIn(sentence), "if"].filter((key) => spot.model.keys[key] && !isWide(spot.field(key))) : []);

export function sentenceOf(spot, sentence) {
  const subject = () => (sentence.startsWith("{by}") ? spot.field("by").shown : subjectOf(spot));
  function draw(piece) {
    const inner = piece.slice(1, -1);
    if (piece.startsWith("[")) return keysIn(piece).every((key) => isShown(spot.field(key))) && pieces(inner);
    if (!piece.startsWith("{")) return piece;
    if (inner === "who") return subjectBlank(spot);
    if (inner === "by" && sentence.startsWith(piece)) return spot.form.anchor(spot.field(inner), doerBlank(spot.field(inner)));
    if (inner.includes(":")) return tickedWords(spot.field(keysIn(piece)[0]), inner.slice(inner.indexOf(":") + 1));
    if (inner.includes("/")) return inner.split("/")[takesPlainVerb(spot, subject()) ? 0 : 1];
    const blank = spot.field(inner);
    return isWide(blank) ? `these ${blank.rule.label.replace(/^The /, "").toLowerCase()}` : spot.form.anchor(blank, control(blank, { inline: true }));
  }
  const pieces = (text) => text.match(PIECES).map(draw);
  return sentence ? pieces(sentence) : [];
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
  return [gap, h("label", { class: "ticked" }, spot.form.focusable(spot, h("input", { type: "checkbox", checked: spot.value === true, onchange })), rest)];
}
