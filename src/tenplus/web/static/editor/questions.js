// What the editor asks before it changes the game as a whole. Each resolves with undefined if it is dismissed.

import { h } from "../desk.js";
import { button, inDialog } from "./dialogs.js";
import { capital, counted, withArticle } from "./values.js";

const MOST_USES = 30;

/** Stays open until `work(name)` succeeds, and shows why it did not. */
function askForName(title, { label, name = "", more = [], verb }, work) {
  const box = h("input", { value: name, required: true, maxlength: 300, autocomplete: "off", autofocus: true });
  const problem = h("p", { class: "notice error", role: "alert" });
  box.select();
  let isBusy = false;
  return inDialog(title, (close) => ({
    body: [h("label", { class: "field" }, h("span", {}, label), box), more, problem],
    foot: h("button", { class: "primary" }, verb),
    async submit() {
      if (isBusy) return;
      isBusy = true;
      await work(box.value.trim()).then(close, (error) => (problem.textContent = error.message));
      isBusy = false;
    },
  }));
}

export function askToAdd(noun, about, add) {
  const more = about && h("p", { class: "muted" }, about);
  return askForName(`Add ${withArticle(noun)}`, { label: "What it is called", more, verb: "Add" }, add);
}

export function askToRename(name, rename) {
  const inText = h("input", { type: "checkbox", checked: true });
  const textRow = h("label", { class: "check" }, inText, "Also where the game’s words mention it");
  const work = (typed) => rename(typed, inText.checked);
  const more = [h("p", { class: "muted" }, "Every step that uses it follows."), textRow];
  return askForName(`Rename “${name}”`, { label: "Its new name", name, more, verb: "Rename" }, work);
}

function useLine({ part, title, words }, onclick) {
  return h("li", {}, h("a", { href: `#${encodeURI(part)}`, onclick }, title), words && `: ${words}`);
}

/** Resolves with true to remove it together with its uses. */
export function askToRemove(name, { uses, removable, reason }) {
  const thoseUses = uses.length === 1 ? "that use" : `those ${counted(uses.length, "use")}`;
  return inDialog(`${capital(name)} is in use`, (close) => ({
    body: [
      h("ul", { class: "uses" },
        uses.slice(0, MOST_USES).map((use) => useLine(use, () => close())),
        uses.length > MOST_USES && h("li", {}, `and ${uses.length - MOST_USES} more`)),
      !removable && h("p", { class: "notice" }, reason || "Change those first, and then it can go."),
    ],
    foot: [
      button("Keep it", () => close(), { autofocus: true }),
      removable && button(`Remove it and ${thoseUses}`, () => close(true), { class: "danger" }),
    ],
  }));
}

const SIDES = { ours: "Yours, here", theirs: "The one saved meanwhile", both: "Keep both" };

/** Resolves with a side for each conflict's key. */
export function askAboutConflicts(title, conflicts) {
  const answers = Object.fromEntries(conflicts.map((conflict) => [conflict.key, conflict.default]));
  const side = ({ key, mine, theirs }, choice) => {
    const lines = { ours: mine, theirs }[choice];
    const told = lines && h("span", { class: "prose" }, lines.join("\n") || "Nothing: it is removed.");
    return h("label", { class: "check side" },
      h("input", { type: "radio", name: key, checked: answers[key] === choice, onchange: () => (answers[key] = choice) }),
      h("span", {}, h("b", {}, SIDES[choice]), told));
  };
  const question = (conflict) => h("fieldset", {},
    h("legend", {}, conflict.label),
    conflict.choices.map((choice) => side(conflict, choice)));
  return inDialog(`${title} was also changed elsewhere`, (close) => ({
    body: [
      h("p", { class: "muted" }, "All else has been merged. The saved version stays in the history, whichever you choose."),
      conflicts.map(question),
    ],
    foot: [button("Decide later", () => close()), h("button", { class: "primary" }, "Save")],
    submit: () => close(answers),
  }));
}
