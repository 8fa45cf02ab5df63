// A place in the draft, with the schema's rule for what goes there. Every control reads and writes through one.

import { isEmpty, isMap, within } from "./values.js";

function kindOf(value) {
  if (isMap(value)) return "map";
  return typeof value === "string" ? "text" : "list";
}

export class Spot {
  /** `rule` has the `shape`, and whatever authoring/forms.toml says of the key. The draft's own spot has no parent. */
  constructor(form, parent, key, rule) {
    Object.assign(this, { form, parent, key, rule });
  }

  /** The address within the part. */
  get at() {
    return this.parent ? [...this.parent.at, this.key] : [];
  }

  get path() {
    return JSON.stringify(this.at);
  }

  /** Undefined if it is left out. */
  get value() {
    return this.parent ? within(this.parent.shown, this.key) ?? undefined : this.form.value;
  }

  /** What is in force: the value, or else the default. A written null turns the default off. */
  get shown() {
    const written = this.parent ? within(this.parent.shown, this.key) : this.form.value;
    return (written === undefined ? this.rule.default : written) ?? undefined;
  }

  /** Whether it cannot be left out. A step without its verb would be another step. */
  get isNeeded() {
    return Boolean(this.rule.required) || this.parent?.verb?.verb === this.key;
  }

  /** Of the forms that it may take, the one that its value has. */
  get shape() {
    const { shape } = this.rule;
    if (shape.kind !== "either") return shape;
    const kind = kindOf(this.shown);
    return shape.forms.find((form) => form.kind === kind) ?? shape.forms[0];
  }

  /** For a step, the verb that marks it. One that is not written yet says what happens. */
  get verb() {
    if (this.shape.kind !== "step") return undefined;
    const { verbs } = this.form.shapes;
    return verbs.find(({ verb }) => within(this.value, verb) !== undefined) ?? verbs[0];
  }

  get model() {
    return this.form.shapes.models[this.verb?.model ?? this.shape.model];
  }

  get keys() {
    return Array.isArray(this.shown) ? [...this.shown.keys()] : Object.keys(this.shown ?? {});
  }

  /** One of a record's keys. `rule` is for a key that the model does not list. */
  field(key, rule = this.model.keys[key]) {
    return new Spot(this.form, this, key, rule);
  }

  /** An item of a list, or an entry of a map. */
  item(key, more = {}) {
    const { label, noun, wants, picks, keys, every, forms } = this.rule;
    // What a list says of its keys is meant for the maps in it.
    const passedOn = this.shape.kind === "list" ? { keys, every, forms } : {};
    const rule = { shape: this.shape.item, label, noun, wants, picks, required: true, ...passedOn, ...more };
    return new Spot(this.form, this, key, rule);
  }

  /** This spot and those around it, innermost first. */
  *outwards() {
    for (let spot = this; spot; spot = spot.parent) yield spot;
  }

  /** The list or map that is here, ready to be changed. It is made if it is not there yet. */
  own() {
    if (!this.parent) return this.form.value;
    const holder = this.parent.own();
    if (within(holder, this.key)) return holder[this.key];
    holder[this.key] = structuredClone(this.rule.default) ?? (this.shape.kind === "list" ? [] : {});
    // Results run in the order written, which is the order in which their rows are shown.
    const { order } = this.rule;
    const byRow = ([one], [other]) => order.indexOf(one) - order.indexOf(other);
    if (order) this.parent.#arrange((entries) => entries.toSorted(byRow));
    return holder[this.key];
  }

  /** Undefined leaves it out. */
  set(value) {
    if (value === undefined) this.#remove();
    else this.parent.own()[this.key] = value;
    this.form.changed(this);
  }

  /** Gives an entry of a map another key, in the same place. */
  rekey(key) {
    this.parent.#arrange((entries) => entries.map(([old, value]) => [old === this.key ? key : old, value]));
    this.form.itemsMoved(this.parent, (old) => (old === this.key ? key : old));
    this.key = key;
    this.form.changed(this.parent);
  }

  /** Puts something new into this list or map, last or at a position, and returns its spot. */
  insert(key, value, position = Infinity) {
    const isList = this.shape.kind === "list";
    const place = Math.min(position, this.keys.length);
    this.#arrange((entries) => entries.toSpliced(place, 0, [key, value]));
    this.form.changed(this);
    return this.item(isList ? place : key);
  }

  /** Moves an item up or down among its neighbours, and returns its new spot. */
  shift(by) {
    const from = this.parent.keys.indexOf(this.key);
    this.parent.#arrange((entries) => entries.toSpliced(from, 1).toSpliced(from + by, 0, entries[from]));
    this.form.changed(this.parent);
    return this.parent.item(typeof this.key === "number" ? from + by : this.key);
  }

  /** `change` is given the [key, value] of each item, and returns them as they are to be. */
  #arrange(change) {
    const holder = this.own();
    const entries = change(Object.entries(holder));
    if (Array.isArray(holder)) {
      holder.splice(0, holder.length, ...entries.map(([, value]) => value));
      const positions = new Map(entries.map(([old], position) => [old, position]));
      this.form.itemsMoved(this, (old) => positions.get(String(old)));
    } else {
      for (const key of Object.keys(holder)) delete holder[key];
      Object.assign(holder, Object.fromEntries(entries));
    }
  }

  #remove() {
    if (this.value === undefined) return;
    const holder = this.parent.own();
    if (Array.isArray(holder)) this.parent.#arrange((entries) => entries.toSpliced(this.key, 1));
    else delete holder[this.key];
    if (isEmpty(holder) && this.parent.#meansNothingWhenEmpty()) this.parent.#remove();
  }

  /** An empty roll still rolls, and an empty list may override a default, so those stay. */
  #meansNothingWhenEmpty() {
    const { parent, rule } = this;
    if (!parent || this.isNeeded || !isEmpty(rule.default)) return false;
    return !this.model || isMap(rule.default);
  }
}
