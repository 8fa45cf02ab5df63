// Draws a sentence with blanks. Its notation is described in rules/wording/sentences.py.

import { h } from "../desk.js";
import { control } from "./controls.js";
import { subjectBlank, subjectOf, takesPlainVerb } from "./subjects.js";

const PIECES = /\[[^\]]*\]|\{[^}]*\}|[^[{]+/g;

export const keysIn = (sentence = "") => [...sentence.matchAll(/\{(\w+)[}:]/g)].map(([, key]) => key);

export function sentenceOf(spot, sentence) {
  const subject = () => (sentence.startsWith("{by}") ? spot.field("by").shown : subjectOf(spot));
  function draw(piece) {
    const inner = piece.slice(1, -1);
    if (piece.startsWith("[")) return keysIn(piece).every((key) => spot.form.isInUse(spot.field(key))) && pieces(inner);
    if (!piece.startsWith("{")) return piece;
    if (inner === "who") return subjectBlank(spot);
    if (inner.includes(":")) return tickedWords(spot.field(keysIn(piece)[0]), inner.slice(inner.indexOf(":") + 1));
    if (inner.includes("/")) return inner.split("/")[takesPlainVerb(spot, subject()) ? 0 : 1];
    return spot.form.anchor(spot.field(inner), control(spot.field(inner), { inline: true }));
  }
  const pieces = (text) => text.match(PIECES).map(draw);
  return sentence ? pieces(sentence) : [];
}

/** Words that stand for a flag, which a tap clears. */
function tickedWords(spot, words) {
  const [, gap, rest] = words.match(/^([, ]*)(.*)$/);
  const onchange = ({ target }) => spot.set(target.checked || undefined);
  return [gap, h("label", { class: "ticked" }, spot.form.focusable(spot, h("input", { type: "checkbox", checked: spot.value === true, onchange })), rest)];
}
