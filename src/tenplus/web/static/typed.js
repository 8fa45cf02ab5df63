// Keeps whatever is typed or ticked in a form, and puts it back when that form next appears.
//
// It covers every form of the table, and any other that is marked data-draft. A form or a control marked
// data-no-draft is left out. Fields may come and go, as in a form of several steps: each gets its answer back
// when it appears, with an `input` event. Lines and veils are never kept, wherever their form is.

import { Kept, thisTab } from "./kept.js";

// The last is for a dialog's controls that lie outside its forms.
const FORMS = "form[data-send], form[data-draft], #dialog > [id]";
const FIELDS = ":is(input, select, textarea)[name]:not([type=hidden], [type=file], [type=password])";

const LEFT_OUT = `[data-no-draft], [data-send*='"boundary"'], [data-command]`;

const kept = new Kept("draft");
const typedIn = new Set();
const met = new WeakSet();
let restoring = false;

const isBox = (field) => field.type === "checkbox" || field.type === "radio";
const valueOf = (field) => (isBox(field) ? field.checked : field.value);

function defaultOf(field) {
  if (isBox(field)) return field.defaultChecked;
  if (!field.options) return field.defaultValue;
  return (field.querySelector("option[selected]") ?? field.options[0])?.value ?? "";
}

function isWorthKeeping(field, form) {
  if (field.closest(LEFT_OUT)) return false;
  // A roll's dice and bonuses are for that moment only, and a sheet's numbers are saved as they are tapped.
  // Either would pass unnoticed if it came back later, so of those forms only the words are kept.
  if (!form.matches("#panel, [data-autosave]")) return true;
  return field.matches("textarea, input:not([type])") && ["text", undefined].includes(field.dataset.as);
}

/** A form's fields, each by a key that finds it again. */
function fieldsOf(form) {
  const fields = new Map();
  for (const field of form.querySelectorAll(FIELDS)) {
    if (field.closest(FORMS) !== form || !isWorthKeeping(field, form)) continue;
    let key = `${field.name} ${isBox(field) ? field.value : (field.dataset.pick ?? "")}`;
    while (fields.has(key)) key += "+";
    fields.set(key, field);
  }
  return fields;
}

/** A form is known by what it is about, leaving out the parts of its command that change as it is filled in. */
function subjectOf(form) {
  const { was, answers, ...command } = JSON.parse(form.dataset.send ?? "{}");
  const { key, draft } = form.dataset;
  const page = draft === undefined ? null : location.pathname + location.search;
  return JSON.stringify([form.getAttribute("id"), key, draft, page, command]);
}

const nameOf = (form) => `${thisTab} ${subjectOf(form)}`;
const ownDraft = (form) => kept.all().find(({ name }) => name === nameOf(form))?.value;

function keep(form) {
  const values = ownDraft(form)?.values ?? {};
  for (const [key, field] of fieldsOf(form)) {
    // A form that is drawn again may come back with the answers so far as its defaults.
    const wasAnswered = form.dataset.ask && key in values;
    if (wasAnswered || valueOf(field) !== defaultOf(field)) values[key] = valueOf(field);
    else delete values[key];
  }
  if (!Object.keys(values).length) return forgetDraft(form);
  typedIn.add(form);
  kept.put(nameOf(form), { values, seen: form.dataset.localSeen });
}

function forgetDraft(form) {
  typedIn.delete(form);
  kept.remove(nameOf(form));
}

/** Takes a form's draft out of storage, to travel with its command. */
export function takeDraft(form) {
  const value = form.matches(FORMS) && ownDraft(form);
  if (!value) return null;
  forgetDraft(form);
  return { subject: subjectOf(form), value };
}

/** After a refusal, the draft is a draft again, unless a newer one has been typed. */
export function returnDraft(draft) {
  if (!draft) return;
  const name = `${thisTab} ${draft.subject}`;
  if (kept.all().some((newer) => newer.name === name)) return;
  kept.put(name, draft.value);
  for (const form of document.querySelectorAll(FORMS)) {
    if (subjectOf(form) === draft.subject && !("localEdited" in form.dataset)) restore(form, draft.value, () => true);
  }
}

/** For a dialog or a page whose work is done. */
export function forgetDraftsIn(parent) {
  for (const form of parent.querySelectorAll(FORMS)) forgetDraft(form);
}

/** This tab's draft, or else the newest from another, which may have been closed. That becomes this tab's. */
function draftOf(subject, drafts) {
  const ownName = `${thisTab} ${subject}`;
  const alike = drafts.filter(({ name }) => name.endsWith(` ${subject}`));
  const draft = alike.find(({ name }) => name === ownName) ?? alike.at(-1);
  if (draft && draft.name !== ownName) {
    kept.put(ownName, draft.value);
    kept.remove(draft.name);
  }
  return draft?.value;
}

function canTake(field, value) {
  if (field.disabled || value === undefined || value === valueOf(field)) return false;
  return !field.options || [...field.options].some((option) => option.value === value);
}

function restore(form, { values, seen }, isWanted) {
  const fields = [...fieldsOf(form)].filter(([key, field]) => isWanted(field) && canTake(field, values[key]));
  if (!fields.length) return false;
  // The edit is still checked against the value that it began from.
  if (seen) form.dataset.localSeen = seen;
  for (const [key, field] of fields) field[isBox(field) ? "checked" : "value"] = values[key];
  restoring = true;
  for (const [, field] of fields) {
    field.closest("dialog details")?.setAttribute("open", "");
    field.dispatchEvent(new Event("input", { bubbles: true }));
  }
  restoring = false;
  typedIn.add(form);
  // Answers may lead to more questions.
  if (form.dataset.ask) form.dispatchEvent(new Event("stale", { bubbles: true }));
  return true;
}

/** Gives fields that have just appeared their drafts. Returns the forms that had one. */
export function restoreNewFields(elements) {
  const inside = (element) => (element.matches(FIELDS) ? [element] : [...element.querySelectorAll(FIELDS)]);
  const fresh = new Set(elements.flatMap(inside).filter((field) => field.isConnected && !met.has(field)));
  if (!fresh.size) return [];
  for (const field of fresh) met.add(field);
  const drafts = kept.all();
  if (!drafts.length) return [];
  const restored = [];
  for (const form of new Set([...fresh].map((field) => field.closest(FORMS)))) {
    const draft = form && draftOf(subjectOf(form), drafts);
    if (draft && restore(form, draft, (field) => fresh.has(field))) restored.push(form);
  }
  return restored;
}

/** Reloads the page without the browser's warning about unsaved work. */
export function reloadUnasked() {
  addEventListener("beforeunload", (event) => event.stopImmediatePropagation(), true);
  location.reload();
}

/** Says, at the top of a dialog or a form, that a draft is back, and offers to drop it. */
export function offerFreshStart(parent, startAgain) {
  const note = Object.assign(document.createElement("p"), { className: "draft-note", textContent: "Your draft was kept." });
  const button = Object.assign(document.createElement("button"), { type: "button", className: "small", textContent: "Start again" });
  button.onclick = () => {
    forgetDraftsIn(parent);
    startAgain();
  };
  note.setAttribute("role", "status");
  note.append(button);
  parent.prepend(note);
}

/** A draft that a script keeps for itself, where a form's fields do not say it all. Each tab has its own. */
export class ScriptDraft {
  #subject;
  #value = null;

  constructor(subject) {
    this.#subject = JSON.stringify([subject]);
    // Another tab may have taken it over meanwhile.
    addEventListener("pagehide", () => this.#value && this.put(this.#value));
  }

  put(value) {
    this.#value = value;
    kept.put(`${thisTab} ${this.#subject}`, value);
  }

  forget() {
    this.#value = null;
    kept.remove(`${thisTab} ${this.#subject}`);
  }

  /** What was kept, if anything. */
  restore() {
    this.#value = draftOf(this.#subject, kept.all());
    return this.#value;
  }
}

export function keepDrafts() {
  // On the window, so that it comes after listeners that change one field to agree with another.
  addEventListener("input", ({ target }) => {
    const form = target.closest(FORMS);
    if (form && !restoring) keep(form);
  });
  addEventListener("reset", ({ target }) => target.matches(FORMS) && forgetDraft(target));
  // Another tab may have taken over a draft that is still on show here.
  const keepAll = () => [...typedIn].forEach((form) => (form.isConnected ? keep(form) : typedIn.delete(form)));
  addEventListener("pagehide", keepAll);
  new MutationObserver((changes) => {
    restoreNewFields(changes.flatMap(({ addedNodes }) => [...addedNodes]).filter((node) => node instanceof Element));
  }).observe(document.body, { childList: true, subtree: true });
  for (const form of restoreNewFields([document.body])) offerFreshStart(form.parentElement, reloadUnasked);
}
