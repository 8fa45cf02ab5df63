// A form for any part of a pack, drawn from the schema's shapes. It holds the draft, and knows nothing of saving.
//
// Typing changes the draft in place. Whatever changes its layout draws the form again, and puts the focus back.

import { h } from "../desk.js";
import { button } from "./dialogs.js";
import { record } from "./records.js";
import { Spot } from "./spot.js";
import { isEmpty, same, within } from "./values.js";

const LONGEST_WAIT = 2000; // milliseconds
const isWithin = (at, outer) => outer.length <= at.length && outer.every((key, n) => String(key) === String(at[n]));

export class PartForm {
  /** The paths of keys that are shown though unused, and of folded records that are open. */
  revealed = new Set();
  /** The box in which a new item's name is being typed. */
  adding = null;
  #heard = {};
  #awaited = null;
  #learned = new Map();
  #made = [];
  #anchors = [];
  #slots = [];
  #focusables = [];
  #refreshers = [];

  /**
   * `onChange(value, also, path)` is called on each edit, where `also` is what the rest of the game must gain for it.
   * A page that can change the rest of the game gives `addsFields`, `onRename(at, name)` and `onRemove(at, name)`.
   * The last resolves with whether it has dealt with the removal. `onRemoved(name)` hears of those that the form makes,
   * and `onRetitled(spot, old)` of a name that is typed over.
   * With `forPlayer`, pickers offer only plain numbers, and only the fields of the mover's own sheet.
   */
  constructor(container, options) {
    Object.assign(this, { container }, options);
    container.classList.add("part-form");
  }

  show(opened) {
    const isAnother = !same(opened.at, this.at) || opened.id !== this.id;
    if (isAnother) Object.assign(this, { revealed: new Set(), adding: null });
    const { id, at, keys, verbs, model } = opened;
    Object.assign(this, { id, at, keys, verbs, value: structuredClone(opened.value ?? {}) });
    this.root = new Spot(this, null, null, { shape: { kind: "record", model } });
    this.noun = at.length ? opened.noun ?? this.root.model.noun : "page";
    this.#heard = opened;
    this.#awaited?.resolve();
    this.redraw();
  }

  /** Takes in what the server says of the draft: its names, words, hints and mistakes. */
  hear(heard) {
    const rowsChange = !same(heard.names.bands, this.names.bands) || !same(heard.names.results, this.names.results);
    this.#heard = heard;
    this.#awaited?.resolve();
    if (rowsChange) return this.redraw();
    for (const refresh of this.#refreshers) refresh();
    this.#showNotes();
  }

  /** Adds whatever has been typed as a new item's name. */
  settle() {
    const { adding } = this;
    this.adding = null;
    adding?.take?.();
  }

  get names() {
    return this.#heard.names;
  }

  // What controls ask of it

  changed(spot) {
    this.onChange(this.value, this.#made.splice(0), spot.path);
  }

  alsoMake(edit) {
    this.#made.push(edit);
  }

  isInUse(spot) {
    return spot.value !== undefined || this.revealed.has(spot.path);
  }

  /** Something has been added that pickers should offer, and the server has not named it yet. */
  expectNames() {
    this.#awaited = Promise.withResolvers();
  }

  /** Opens a picker, after a short wait for names that are on their way. */
  async withNames(open) {
    if (this.#awaited) await Promise.race([this.#awaited.promise, new Promise((resolve) => setTimeout(resolve, LONGEST_WAIT))]);
    this.#awaited = null;
    if (!document.querySelector(".editor-dialog[open]")) open();
  }

  /** In a GM move, a step is done to the character whom it is made against. */
  isTheGms(spot) {
    return [...spot.outwards()].some(({ shape }) => shape.model === "GmMove");
  }

  /** The words that the server gave for an expression, or those of the offer that it was picked as. */
  wordsAt(spot) {
    const alike = (this.#heard.words ?? []).filter(({ source }) => String(source) === String(spot.value));
    return (alike.find(({ at }) => same(at, spot.at)) ?? alike[0])?.words ?? this.#learned.get(spot.value);
  }

  learnWords(source, words) {
    if (words) this.#learned.set(source, words);
  }

  reveal(spot) {
    this.revealed.add(spot.path);
    if (spot.parent.model?.folded) this.revealed.add(spot.parent.path);
    if (spot.shape.kind === "flag" && !spot.rule.default) spot.set(true);
    this.redraw(spot);
    const element = this.element(spot);
    if (!spot.verb && element?.matches(".blank, .adder")) element.click();
  }

  clear(spot) {
    if (!isEmpty(spot.value)) this.onRemoved?.(`“${spot.rule.label}”`);
    this.revealed.delete(spot.path);
    spot.set(undefined);
    this.redraw();
  }

  /** Opens the picker of the first blank that is still to be filled. */
  askForMissing(spot) {
    const blanks = this.#focusables.filter((each) => isWithin(each.spot.at, spot.at) && each.element.matches(".unfilled"));
    (blanks.find((each) => each.spot.shape.holds === "place") ?? blanks[0])?.element.click();
  }

  canRename(spot) {
    return Boolean(this.onRename) && spot.at.every((key) => typeof key === "string");
  }

  rename(spot, name) {
    this.onRename([...this.at, ...spot.at], name.replace(/^“|”$/g, ""));
  }

  /** Whatever has an id may be in use elsewhere, which only the page can find out. */
  async remove(spot, name, hasId = false) {
    if (hasId && this.canRename(spot) && (await this.onRemove([...this.at, ...spot.at], name))) return;
    if (name) this.onRemoved?.(name);
    spot.set(undefined);
    this.redraw(spot.parent, "adder");
  }

  // Drawing

  /** Draws it all again. The focus goes to the first control of `spot`, or stays where it is. */
  redraw(spot, role) {
    const focused = this.#focusables.find(({ element }) => element === document.activeElement);
    const { selectionStart, selectionEnd } = focused?.element ?? {};
    [this.#anchors, this.#slots, this.#focusables, this.#refreshers] = [[], [], [], []];
    this.container.replaceChildren(this.notes(this.root), record(this.root));
    this.#showNotes();
    const next = spot ? this.element(spot, role) : focused && this.element(focused.spot, focused.role);
    next?.focus({ preventScroll: !spot });
    // What is typed next takes the place of a number that was only a start.
    if (spot && next?.matches(".number, .number-blank > input")) next.select();
    if (!spot && typeof selectionStart === "number") next?.setSelectionRange?.(selectionStart, selectionEnd);
  }

  /** The control with this role at a spot, or else the first within it. */
  element(spot, role = "") {
    const { at } = spot;
    const inside = this.#focusables.filter((each) => each.element.isConnected && isWithin(each.spot.at, at));
    const exact = inside.find((each) => each.role === role && each.spot.at.length === at.length);
    return (exact ?? inside.find((each) => !each.role) ?? inside[0])?.element;
  }

  focusable(spot, element, role = "") {
    this.#focusables.push({ spot, element, role });
    return element;
  }

  /** Calls `refresh` now, and whenever the server has spoken. */
  keepFresh(refresh) {
    this.#refreshers.push(refresh);
    refresh();
  }

  /** Makes this the element that is marked when the spot holds a mistake. */
  anchor(spot, element) {
    this.#anchors.push({ spot, element });
    return element;
  }

  /** Where mistakes and hints about a spot, or anything in it, are shown. */
  notes(spot) {
    const element = h("div", { class: "notes", "aria-live": "polite" });
    this.#slots.push({ spot, element });
    return element;
  }

  warn(spot, message) {
    nearest(this.#slots, spot.at).element.append(h("p", { class: "note miss" }, message));
  }

  focusFirstEmpty() {
    this.#focusables.find(({ element }) => element.matches("textarea, input:not([type])") && !element.value)?.element.focus();
  }

  /** Scrolls to the first mistake. */
  showMistake() {
    this.container.querySelector(".note.miss")?.scrollIntoView({ block: "center" });
  }

  #showNotes() {
    const { mistakes = [], hints = [] } = this.#heard;
    const notes = [...mistakes.map((mistake) => [mistake, mistakeNote]), ...hints.map((hint) => [hint, (each) => this.#hintNote(each)])];
    const bySlot = Map.groupBy(notes, ([{ at }]) => nearest(this.#slots, at));
    for (const slot of this.#slots) {
      const now = bySlot.get(slot) ?? [];
      // Unchanged notes are left alone, so that a button in one is not replaced under a finger.
      const told = JSON.stringify(now.map(([note]) => note));
      if (told !== (slot.told ?? "[]") || slot.element.children.length !== now.length) slot.element.replaceChildren(...now.map(([note, draw]) => draw(note)));
      slot.told = told;
    }
    const wrong = new Set(mistakes.filter(({ warning }) => !warning).map(({ at }) => nearest(this.#anchors, at)));
    for (const anchor of this.#anchors) anchor.element.classList.toggle("wrong", wrong.has(anchor));
  }

  #hintNote(hint) {
    return h("div", { class: `note ${hint.kind === "offer" ? "strong" : "weak"}` },
      h("div", {}, h("p", {}, hint.message), hint.words.length > 0 && h("ul", {}, hint.words.map((line) => h("li", {}, line)))),
      hint.edits.length > 0 && button(hint.button, () => this.#take(hint), { class: "small" }));
  }

  #take({ edits, also = [] }) {
    for (const { at, value } of edits) {
      const holder = at.slice(0, -1).reduce((outer, key) => (outer[key] = within(outer, key) ?? {}), this.value);
      if (value !== null) holder[at.at(-1)] = structuredClone(value);
      else if (Array.isArray(holder)) holder.splice(at.at(-1), 1);
      else delete holder[at.at(-1)];
    }
    this.#heard = { ...this.#heard, hints: [] };
    this.#made.push(...also);
    this.changed(this.root);
    this.redraw();
  }
}

const mistakeNote = ({ message, warning }) => h("p", { class: `note ${warning ? "weak" : "miss"}` }, message);

/** Of these spots, the innermost that holds the address. */
function nearest(places, at) {
  const holding = places.filter(({ spot }) => isWithin(at, spot.at));
  return holding.reduce((best, place) => (place.spot.at.length > best.spot.at.length ? place : best), holding[0]);
}
