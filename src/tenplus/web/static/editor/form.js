// A form for any part of a pack, drawn from the schema's shapes. It holds the draft, and knows nothing of saving.
//
// Typing changes the draft in place. Whatever changes its layout draws the form again, and puts the focus back.

import { Notes } from "./notes.js";
import { record } from "./records.js";
import { Spot } from "./spot.js";
import { isEmpty, liesIn, same, within } from "./values.js";

const LONGEST_WAIT = 2000; // milliseconds
const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

export class PartForm {
  /** The paths of keys that are shown though unused, and of folded records that are open. */
  revealed = new Set();
  /** The box in which a new item's name is being typed. */
  adding = null;
  #heard = {};
  /** A promise of the names that are on their way, and what keeps it. */
  #awaitedNames = null;
  #namesHaveCome = () => {};
  #learned = new Map();
  #made = [];
  #notes;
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
    this.#namesHaveCome();
    this.redraw();
  }

  /** Takes in what the server says of the draft: its names, words, hints and mistakes. */
  hear(heard) {
    const rowsChange = !same(heard.names.bands, this.names.bands) || !same(heard.names.results, this.names.results);
    this.#heard = heard;
    this.#namesHaveCome();
    if (rowsChange) return this.redraw();
    for (const refresh of this.#refreshers) refresh();
    this.#notes.show(heard);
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
    this.#dropHintsAbout(typeof spot.key === "number" ? spot.parent.at : spot.at);
    this.onChange(this.value, this.#made.splice(0), spot.path);
  }

  /** A hint was made for the draft as it was, and would now write over an edit there. */
  #dropHintsAbout(at) {
    const { hints = [] } = this.#heard;
    const overlaps = (edit) => liesIn(edit.at, at) || liesIn(at, edit.at);
    const sound = hints.filter(({ edits }) => !edits.some(overlaps));
    if (sound.length === hints.length) return;
    this.#heard = { ...this.#heard, hints: sound };
    this.#notes.show(this.#heard);
  }

  /** What is open within an item moves with it. `newKey(old)` is undefined for an item that has gone. */
  itemsMoved(holder, newKey) {
    const depth = holder.at.length;
    function moved(path) {
      const at = JSON.parse(path);
      if (at.length <= depth || !liesIn(at, holder.at)) return path;
      const key = newKey(at[depth]);
      return key === undefined ? undefined : JSON.stringify(at.toSpliced(depth, 1, key));
    }
    this.revealed = new Set([...this.revealed].map(moved).filter(Boolean));
    if (this.adding?.path) this.adding.path = moved(this.adding.path);
  }

  alsoMake(edit) {
    this.#made.push(edit);
  }

  isInUse(spot) {
    return spot.value !== undefined || this.revealed.has(spot.path);
  }

  /** Something has been added that pickers should offer, and the server has not named it yet. */
  expectNames() {
    this.#awaitedNames = new Promise((resolve) => (this.#namesHaveCome = resolve));
  }

  /** Opens a picker, after a short wait for names that are on their way. */
  async withNames(open) {
    const { id } = this;
    if (this.#awaitedNames) await Promise.race([this.#awaitedNames, pause(LONGEST_WAIT)]);
    this.#awaitedNames = null;
    if (this.id === id && !document.querySelector(".editor-dialog[open]")) open();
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
    const blanks = this.#focusables.filter((each) => liesIn(each.spot.at, spot.at) && each.element.matches(".unfilled"));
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
    const { id } = this;
    const isDealtWith = hasId && this.canRename(spot) && (await this.onRemove([...this.at, ...spot.at], name));
    if (isDealtWith || this.id !== id) return;
    if (name) this.onRemoved?.(name);
    spot.set(undefined);
    this.redraw(spot.parent, "adder");
  }

  // Drawing

  /** Draws it all again. The focus goes to the first control of `spot`, or stays where it is. */
  redraw(spot, role) {
    const focused = this.#focusables.find(({ element }) => element === document.activeElement);
    const { selectionStart, selectionEnd } = focused?.element ?? {};
    this.#focusables = [];
    this.#refreshers = [];
    this.#notes = new Notes((hint) => this.#take(hint));
    // A name box that is not drawn again has nowhere to add to.
    delete this.adding?.take;
    this.container.replaceChildren(this.notes(this.root), record(this.root));
    this.#notes.show(this.#heard);
    const next = spot ? this.element(spot, role) : focused && this.element(focused.spot, focused.role);
    next?.focus({ preventScroll: !spot });
    // What is typed next takes the place of a number that was only a start.
    if (spot && next?.matches(".number, .number-blank > input")) next.select();
    if (!spot && typeof selectionStart === "number") next?.setSelectionRange?.(selectionStart, selectionEnd);
  }

  /** The control with this role at a spot, or else the first within it. */
  element(spot, role = "") {
    const { at } = spot;
    const inside = this.#focusables.filter((each) => each.element.isConnected && liesIn(each.spot.at, at));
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
    return this.#notes.anchor(spot, element);
  }

  /** Where mistakes and hints about a spot, or anything in it, are shown. */
  notes(spot) {
    return this.#notes.slot(spot);
  }

  warn(spot, message) {
    this.#notes.warn(spot, message);
  }

  focusFirstEmpty() {
    const isEmptyBox = ({ element }) => element.matches("textarea, input:not([type])") && !element.value;
    this.#focusables.find(isEmptyBox)?.element.focus();
  }

  /** Scrolls to the first mistake. */
  showMistake() {
    this.container.querySelector(".note.miss")?.scrollIntoView({ block: "center" });
  }

  /** Makes the edits that a hint offers. A value of null removes what is there. */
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
