// Shows mistakes and hints in a form, each as near as it can be to what it is about.

import { h } from "../desk.js";
import { button } from "./dialogs.js";
import { groupBy, liesIn } from "./values.js";

/** Those of one drawing of the form. `onTake(hint)` is called when a hint's button is pressed. */
export class Notes {
  #anchors = [];
  #slots = [];

  constructor(onTake) {
    this.onTake = onTake;
  }

  /** Makes this the element that is marked when the spot holds a mistake. */
  anchor(spot, element) {
    this.#anchors.push({ spot, element });
    return element;
  }

  /** An element for the notes about a spot, or anything in it. */
  slot(spot) {
    const element = h("div", { class: "notes", "aria-live": "polite" });
    this.#slots.push({ spot, element, told: "[]" });
    return element;
  }

  /** Adds a note of the form's own, which lasts until the next `show`. */
  warn(spot, message) {
    const slot = nearest(this.#slots, spot.at);
    slot.element.append(mistakeNote({ message }));
    slot.told = undefined;
  }

  show({ mistakes = [], hints = [] }) {
    const bySlot = (notes) => groupBy(notes, ({ at }) => nearest(this.#slots, at));
    const mistakesIn = bySlot(mistakes);
    const hintsIn = bySlot(hints);
    for (const slot of this.#slots) this.#fill(slot, mistakesIn.get(slot) ?? [], hintsIn.get(slot) ?? []);
    const errors = mistakes.filter(({ warning }) => !warning);
    const wrong = new Set(errors.map(({ at }) => nearest(this.#anchors, at)));
    for (const anchor of this.#anchors) anchor.element.classList.toggle("wrong", wrong.has(anchor));
  }

  #fill(slot, mistakes, hints) {
    // Unchanged notes are left alone, so that a button in one is not replaced under a finger.
    const told = JSON.stringify([...mistakes, ...hints]);
    if (told === slot.told) return;
    slot.told = told;
    slot.element.replaceChildren(...mistakes.map(mistakeNote), ...hints.map((hint) => this.#hintNote(hint)));
  }

  #hintNote(hint) {
    const lines = hint.words.length > 0 && h("ul", {}, hint.words.map((line) => h("li", {}, line)));
    return h("div", { class: `note ${hint.kind === "offer" ? "strong" : "weak"}` },
      h("div", {}, h("p", {}, hint.message), lines),
      hint.edits.length > 0 && button(hint.button, () => this.onTake(hint), { class: "small" }));
  }
}

const mistakeNote = ({ message, warning }) => h("p", { class: `note ${warning ? "weak" : "miss"}` }, message);

/** Of these anchors or slots, the innermost that holds the address. */
function nearest(places, at) {
  const holding = places.filter(({ spot }) => liesIn(at, spot.at));
  return holding.reduce((best, place) => (place.spot.at.length > best.spot.at.length ? place : best), holding[0]);
}
