// The blanks of a sentence: an expression, a place or an id, shown in words and filled from a picker.

import { h } from "../desk.js";
import { buildCondition } from "./conditions.js";
import { button, choiceList, inDialog, offerButton, pickOne, pickSeveral } from "./dialogs.js";
import * as offers from "./offers.js";
import { buildSum } from "./sums.js";
import { isEmpty, numberOrText, quoted, titled, unquoted } from "./values.js";

const NUMERIC = ["number", "signed", "bonus", "dice"];
const DICE = /^[-+]?\d*d\d+[-+\dd ]*$/i;
const ADVANTAGE = [{ value: "advantage", label: "Advantage" }, { value: "disadvantage", label: "Disadvantage" }];
const LISTS = [{ value: "stats", label: "the stats" }, { value: "learnable", label: "the moves still to learn" }];
const SUM = { label: "Add or subtract several…" };
const TICKS = [{ value: true, label: "ticked" }, { value: false, label: "not ticked" }];

const mayLeaveOut = (spot) => !spot.isNeeded && spot.form.isInUse(spot);
const labelOf = (choices, value) => choices.find((choice) => choice.value === value)?.label;

/** A button that shows `words()`, or else the name of what is missing. */
export function blankButton(spot, words, open, missing = spot.rule.label.toLowerCase()) {
  const { label } = spot.rule;
  const element = button("", () => spot.form.withNames(open), { class: "blank", "data-label": label, title: label });
  spot.form.keepFresh(() => {
    const filled = words();
    const unset = !spot.rule.required && spot.rule.unset;
    element.textContent = filled || unset || `${missing}…`;
    element.classList.toggle("unfilled", !filled && !unset);
  });
  return spot.form.focusable(spot, element);
}

/** What an expression is to give: {wants}, and the field that it goes into if that is known. */
function wanted(spot) {
  const { wants = "anything" } = spot.rule;
  // `like.to` wants whatever fits the place in the step's `to`, and `like.type` whatever fits the field being written.
  const [like, key] = wants.split(".");
  if (like !== "like") return { wants };
  const record = spot.parent.value;
  const field = key === "type" ? { type: "number", ...record } : offers.heldAt(spot.form, record?.[key]);
  if (!field || field.type === "number") return { wants: "number" };
  return { wants: field.type === "flag" ? "tick" : "item", field };
}

function offersFor(spot, { wants, field }) {
  const answers = offers.readings(spot).filter(({ holds }) => holds.source && !holds.on && holds.type !== "number");
  if (NUMERIC.includes(wants)) {
    const readable = spot.form.forPlayer ? [] : offers.numbers(spot);
    return wants === "bonus" ? [...ADVANTAGE, ...readable] : readable;
  }
  if (wants === "tick") return TICKS;
  if (wants === "item") return [...offers.itemsOf(spot, field), ...answers];
  if (wants === "move") return [...offers.itemsOf(spot, { of: "moves" }), ...answers];
  if (wants === "entry") return offers.catalogue(spot, spot.parent.value.new);
  if (wants === "people") return offers.people(spot);
  const groups = offers.people(spot).filter(({ one }) => !one);
  if (wants === "list") return [...groups, ...LISTS, ...offers.ofType(spot, "list", "map")];
  return [...offers.people(spot), ...offers.readings(spot)];
}

/** Resolves with an offer, whose value is undefined to leave the blank out. `more(text)` offers what is searched for. */
export function pickExpression(spot, choices, { title = spot.rule.label, more, current = spot.value } = {}) {
  return inDialog(title, (close) => {
    const formula = h("input", { class: "formula grow", "aria-label": "Formula", autocapitalize: "off", spellcheck: "false" });
    formula.value = String(current ?? "");
    const fold = h("details", {},
      h("summary", {}, "Write a formula"),
      h("div", { class: "row" }, formula, h("button", { class: "primary" }, "Use it")),
      h("p", { class: "hint" }, "Tap a name above to put it in. Join names and numbers with + - * /."));
    function take(offer) {
      if (!fold.open || offer.made || offer === SUM) return close(offer);
      formula.setRangeText(String(offer.value), formula.selectionStart, formula.selectionEnd, "end");
      formula.focus();
    }
    const draw = (offer) => offerButton(offer, () => take(offer), current !== undefined && offer.value === current);
    return {
      body: [choiceList(choices, draw, more), fold],
      foot: mayLeaveOut(spot) && button("Leave it out", () => close({}), { class: "quiet" }),
      submit: () => formula.value.trim() && close({ value: numberOrText(formula.value) }),
    };
  });
}

/** What has been typed into a picker's search box, as an offer. */
function typedOffers({ wants }, text) {
  const value = numberOrText(text);
  if (typeof value === "number" || (wants === "dice" && DICE.test(text))) return [{ value, label: text }];
  return ["item", "anything"].includes(wants) ? [{ value: quoted(text), label: `“${text}”` }] : [];
}

/** A move that comes to speak of a target must ask for one. */
export function provideTarget(spot, source) {
  if (/(?<![\w'"-])target\b/.test(source)) offers.moveWithNoTarget(spot)?.field("target").set({});
}

/** Writes the offer that has been picked, if one has. */
export function fill(spot, offer) {
  if (!offer) return;
  spot.form.learnWords(offer.value, offer.label);
  spot.set(offer.value ?? (spot.rule.required ? "" : undefined));
  if (offer.value === undefined) spot.form.revealed.delete(spot.path);
  provideTarget(spot, offer.value);
  spot.form.redraw(spot);
}

const conditionWords = (spot) => (spot.value === undefined ? "" : expressionWords(spot, { wants: "condition" }));

export async function editCondition(spot) {
  const built = await buildCondition(spot, conditionWords(spot));
  // A modifier with no label of its own is best known on the card by its condition.
  const label = spot.parent.model.keys.plus && spot.parent.model.keys.label && spot.parent.field("label");
  if (built && label && (!label.value || label.value === built.oldTopic)) label.set(built.topic);
  fill(spot, built);
}

export function expressionBlank(spot) {
  const kind = wanted(spot);
  if (kind.wants === "condition") return blankButton(spot, () => conditionWords(spot), () => editCondition(spot), "a condition");
  const words = () => expressionWords(spot, kind);
  const isTypable = !["people", "tick", "move", "entry", "list"].includes(kind.wants);
  const more = isTypable && ((text) => typedOffers(kind, text));
  const maySum = NUMERIC.includes(kind.wants) && !spot.form.forPlayer;
  async function open() {
    const offer = await pickExpression(spot, [...(maySum ? [SUM] : []), ...offersFor(spot, kind)], { more });
    fill(spot, offer === SUM ? await buildSum(spot) : offer);
  }
  const isPlain = isEmpty(spot.value) || typeof spot.value === "number" || DICE.test(spot.value);
  const missing = kind.wants === "people" ? "someone" : undefined;
  if (!NUMERIC.includes(kind.wants) || !isPlain) return blankButton(spot, words, open, missing);
  const hasMore = !spot.form.forPlayer || kind.wants === "bonus";
  const others = button("▾", open, { "aria-label": `${spot.rule.label}: something other than a number` });
  return h("span", { class: "number-blank" }, numberBox(spot, kind), hasMore && others);
}

function expressionWords(spot, kind) {
  if (isEmpty(spot.shown)) return "";
  const heard = typeof spot.shown === "boolean" ? undefined : spot.form.wordsAt(spot);
  const offered = () => kind.wants === "condition" ? undefined : labelOf(offersFor(spot, kind), spot.shown);
  return heard ?? offered() ?? unquoted(spot.shown) ?? String(spot.shown);
}

function numberBox(spot, { wants }) {
  const isSigned = ["signed", "bonus"].includes(wants) && spot.value > 0;
  const fit = (box) => (box.size = Math.max(2, box.value.length));
  function oninput({ target }) {
    fit(target);
    spot.set(target.value.trim() || spot.isNeeded ? numberOrText(target.value) : undefined);
  }
  const { label, default: usual } = spot.rule;
  const value = `${isSigned ? "+" : ""}${spot.value ?? ""}`;
  const box = h("input", { "aria-label": label, value, placeholder: usual, autocomplete: "off", oninput });
  fit(box);
  return spot.form.focusable(spot, box);
}

const sortOf = (spot) => spot.rule.picks ?? (spot.shape.item ?? spot.shape).holds;
const labelIn = (choices, id) => labelOf(choices, id) ?? titled(id);

export function idBlank(spot) {
  const choices = () => offers.ids(spot, sortOf(spot));
  async function open() {
    const none = mayLeaveOut(spot) ? [{ label: "Leave it out", group: "Or" }] : [];
    const picked = await pickOne(spot.rule.label, [...choices(), ...none]);
    if (picked) fill(spot, { value: picked.value });
  }
  return blankButton(spot, () => spot.shown && labelIn(choices(), spot.shown), open);
}

/** For a list of ids. Those that the game lacks are offered too, so that they can be unticked. */
export function idsBlank(spot) {
  const choices = () => offers.ids(spot, sortOf(spot));
  const ticked = () => spot.shown ?? [];
  async function open() {
    const picked = await pickSeveral(spot.rule.label, offers.withUnknown(choices(), ticked()), ticked());
    if (picked) fill(spot, { value: picked.length || spot.rule.required ? picked : undefined });
  }
  function words() {
    const known = choices();
    return ticked().map((id) => labelIn(known, id)).join(", ");
  }
  return blankButton(spot, words, open);
}
