// The guided walk that makes a character. The server draws every step and says what is wrong with each;
// this shows one step at a time, and hands out the stats.

import { read } from "./forms.js";
import { byId, onClick, remembered } from "./frame.js";

const dialog = byId("dialog");
const SUMMARY = "summary";

const steps = () => [...dialog.querySelectorAll("[data-walk-step]")];
const idOf = (step) => step.dataset.walkStep;
const problemIn = (step) => step.querySelector(".walk-problem");

export class Walk {
  #drafts;
  #wanted; // the id of the step to show, which after a reload may be a moment in coming
  #pressed; // the control under the finger, and whether it was ticked before
  #isAmending = false; // a step was reached from the summary, so Next leads back there

  constructor(drafts) {
    this.#drafts = drafts;
    dialog.addEventListener("submit", (event) => event.target.id === "guided" && this.#submitted(event));
    dialog.addEventListener("redrafted", ({ target }) => target.id === "guided" && this.#display());
    dialog.addEventListener("shown", () => byId("guided") && this.#begin());
    dialog.addEventListener("input", ({ target }) => target.closest("[data-walk-array]") && handOut(target));
    // Arrow keys also click a radio button, and must be free to pass over it.
    dialog.addEventListener("pointerdown", ({ target }) => (this.#pressed = { target, wasTicked: target.checked }));
    dialog.addEventListener("keydown", () => (this.#pressed = null));
    dialog.addEventListener("click", ({ target }) => target === this.#pressed?.target && this.#tapped(this.#pressed));
    onClick("[data-walk-back]", () => this.#back());
    onClick("[data-walk-to]", (button) => this.#amend(button.dataset.walkTo));
    onClick("[data-walk-name]", suggestName);
  }

  get #shown() {
    return steps().find((step) => idOf(step) === this.#wanted) ?? steps()[0];
  }

  #begin() {
    const hasDraft = "localEdited" in byId("guided").dataset;
    this.#wanted = hasDraft ? remembered("walk step") : null;
    this.#isAmending = false;
    this.#display();
  }

  #display() {
    const shown = this.#shown;
    for (const step of steps()) step.toggleAttribute("data-local-shown", step === shown);
    byId("creation").toggleAttribute("data-local-under-way", shown !== steps()[0]);
    byId("creation").toggleAttribute("data-local-at-end", idOf(shown) === SUMMARY);
    for (const row of shown.querySelectorAll("[data-walk-array] fieldset")) row.dataset.localHad = numberIn(row);
  }

  #goTo(step) {
    remembered("walk step", (this.#wanted = idOf(step)));
    this.#display();
    dialog.querySelector(".draft-note")?.remove();
    step.querySelector("h3").focus({ preventScroll: true });
    step.scrollTop = 0;
  }

  #back() {
    this.#isAmending = false;
    this.#goTo(steps()[Math.max(0, steps().indexOf(this.#shown) - 1)]);
  }

  #amend(id) {
    // Another playbook has other questions, and each of them should be seen.
    this.#isAmending = id !== "playbook";
    this.#goTo(steps().find((step) => idOf(step) === id));
  }

  /** A tap on a playbook leads on, and a tap on an optional choice that is ticked clears it. */
  #tapped({ target, wasTicked }) {
    if (!target.matches("#guided [type=radio]")) return;
    const none = target.closest("fieldset")?.querySelector("[data-as=nothing]");
    // The click is left to finish first, as the choice is not made until it has.
    if (target.matches("[data-walk-leads-on]")) setTimeout(() => this.#next(target.form));
    else if (none && wasTicked) setTimeout(() => none.click());
  }

  /** Only from the summary, and with nothing wrong, does the form go on to be sent. */
  #submitted(event) {
    const isAtEnd = idOf(this.#shown) === SUMMARY;
    const faulty = steps().find(problemIn);
    if (isAtEnd && !faulty) return;
    event.preventDefault();
    event.stopPropagation();
    if (isAtEnd) this.#point(faulty);
    else this.#next(event.target);
  }

  async #next(form) {
    if (form.hasAttribute("aria-busy")) return;
    const from = idOf(this.#shown);
    read(form); // which marks a number that is no number
    const mistyped = this.#shown.querySelector("input:invalid");
    if (mistyped) return mistyped.reportValidity();

    form.setAttribute("aria-busy", "true");
    await this.#drafts.redraft(form);
    form.removeAttribute("aria-busy");
    if (!form.isConnected || idOf(this.#shown) !== from) return;

    const place = steps().indexOf(this.#shown);
    const next = this.#isAmending ? steps().at(-1) : steps()[place + 1];
    const faulty = steps().slice(0, steps().indexOf(next)).find(problemIn);
    if (faulty) this.#point(faulty);
    else this.#goTo(next);
  }

  /** Shows a step with what is wrong in it. */
  #point(step) {
    step.toggleAttribute("data-local-checked", true);
    this.#goTo(step);
    const item = problemIn(step).closest(".walk-item");
    item.querySelector("input, textarea")?.focus({ preventScroll: true });
    problemIn(step).scrollIntoView({ block: "center" });
  }
}

function suggestName(button) {
  const box = button.form.elements.name;
  box.value = button.textContent;
  for (const type of ["input", "change"]) box.dispatchEvent(new Event(type, { bubbles: true }));
}

// Handing out the game's numbers. Each row is one stat, and "" stands for no number.

const numberIn = (row) => row.querySelector(":checked")?.value ?? "";

function give(row, number) {
  for (const button of row.querySelectorAll("input")) button.checked = button.value === number;
}

function numbersLeft(numbers, rows) {
  const left = [...numbers];
  for (const number of rows.map(numberIn)) if (left.includes(number)) left.splice(left.indexOf(number), 1);
  return left;
}

/** Taking another stat's number swaps the two, and once no choice is left the rest fill themselves. */
function handOut(button) {
  const array = button.closest("[data-walk-array]");
  const numbers = JSON.parse(array.dataset.walkArray).map(String);
  const rows = [...array.querySelectorAll("fieldset")];
  const tapped = button.closest("fieldset");
  const number = numberIn(tapped);

  const holders = rows.filter((row) => numberIn(row) === number);
  if (number && holders.length > numbers.filter((one) => one === number).length) {
    give(holders.findLast((row) => row !== tapped), tapped.dataset.localHad ?? "");
  }
  const left = numbersLeft(numbers, rows);
  if (new Set(left).size === 1) for (const row of rows) if (!numberIn(row)) give(row, left[0]);
  for (const row of rows) row.dataset.localHad = numberIn(row);
}
