// Turns a form into a command. data-send holds the fixed part, each control's name is a dotted path
// into it, data-as says how to read the control, and the pressed button may add data-with.

/** A whole number, whichever dash was typed for its minus. NaN if it is not one. */
export function toNumber(text) {
  const plain = text.normalize("NFKC").replace(/[\u2010-\u2015\u2212]/g, "-").replace(/\s/g, "");
  return /^[+-]?\d{1,9}$/.test(plain) ? Number(plain) : NaN;
}

const isBox = (control) => control.type === "checkbox" || control.type === "radio";
const typed = ({ value, dataset }) => (value.trim() ? (dataset.prefix ?? "") + value.trim() : undefined);

// Each reader is given a control and what its path holds so far. Undefined leaves the path alone.
const READERS = {
  text: ({ value }) => value,
  flag: ({ checked }) => checked,
  json: ({ value, checked }) => (checked ? JSON.parse(value) : undefined),
  number: (control) => (plain(control) === undefined ? undefined : toNumber(control.value)),
  nothing: () => undefined,
  // A phone's number pad has no space, so small dice may be typed run together.
  faces: ({ value, dataset }) => value.match(dataset.sides < 10 ? /[^\s,.;+]/g : /[^\s,.;+]+/g)?.map(toNumber),
  lines: ({ value }) => value.split("\n").map((line) => line.trim()).filter(Boolean),
  list: (control, list = []) => [...list, plain(control)].filter((item) => item !== undefined),
  unless: ({ checked, value }, list = []) => (checked ? list : [...list, value]),
  times: ({ value, dataset }, list = []) => [...list, ...Array(Math.max(0, Math.min(99, toNumber(value) || 0))).fill(dataset.pick)],
  // Null leaves a question to the sheet, which may answer it differently for another target.
  overrule: ({ checked, defaultChecked }, list = []) => [...list, checked === defaultChecked ? null : checked],
};

function plain(control) {
  if (isBox(control)) return control.checked ? control.value : undefined;
  return typed(control);
}

function merge(into, extra) {
  for (const [key, value] of Object.entries(extra)) {
    into[key] = value?.constructor === Object ? merge(into[key] ?? {}, value) : value;
  }
  return into;
}

/** What is wrong with a number that must keep within its stepper's range, if anything. */
function outOfRange(control, value) {
  if (!control.closest("[data-in-range]")) return "";
  const { least, most } = control.dataset;
  if (value < Number(least)) return `This game allows no less than ${least}.`;
  return value > Number(most) ? `This game allows no more than ${most}.` : "";
}

export function read(form, button) {
  const command = JSON.parse(form.dataset.localSeen ?? form.dataset.send);
  for (const control of button?.hasAttribute("data-alone") ? [] : form.elements) {
    if (!control.name || control.matches(":disabled")) continue;
    const path = control.name.split(".");
    const last = path.pop();
    const holder = path.reduce((object, step) => (object[step] ??= {}), command);
    const value = (READERS[control.dataset.as] ?? plain)(control, Object.hasOwn(holder, last) ? holder[last] : undefined);
    if (value !== undefined) holder[last] = value;
    if (["number", "faces"].includes(control.dataset.as)) {
      control.setCustomValidity([value].flat().some(Number.isNaN) ? "Type a whole number, such as 2." : outOfRange(control, value));
    }
  }
  if (command.joined) command.joined = Object.values(command.joined).filter((joining) => joining.move);
  return merge(command, JSON.parse(button?.dataset.with ?? "{}"));
}

/** Lets the table's own value show in a form again. */
export function revert(form) {
  delete form.dataset.localSeen;
  delete form.dataset.localEdited;
  form.reset();
}

const picked = (group) =>
  [...group.querySelectorAll("input")].reduce(
    (sum, input) => sum + (input.dataset.as === "times" ? toNumber(input.value) || 0 : Number(input.checked)), 0);

function step(button) {
  const input = button.parentElement.querySelector("input");
  const by = Number(button.dataset.step);
  const group = input.closest("[data-limit]");
  const next = (toNumber(input.value) || 0) + by;
  if (by < 0 ? next < Number(input.dataset.least) : next > Number(input.dataset.most)) return;
  if (by > 0 && group && picked(group) >= Number(group.dataset.limit)) return;
  input.value = String(next).replace("-", "−");
  for (const type of ["input", "change"]) input.dispatchEvent(new Event(type, { bubbles: true }));
}

/** A written-in answer and the listed ones are alternatives, and a full list takes no more ticks. */
function keepConsistent(control) {
  // These come ticked, and someone who taps one means to choose it.
  if (control.type === "checkbox" && control.closest("[data-forced]")) control.checked = true;
  const rivals = [...control.form.elements].filter((other) => other !== control && other.name === control.name);
  for (const other of rivals) {
    if (control.dataset.as === "write-in" && control.value) other.checked = false;
    if (control.type === "radio" && other.dataset.as === "write-in") other.value = "";
  }
  const group = control.closest("[data-limit]");
  if (control.type === "checkbox" && group && picked(group) > Number(group.dataset.limit)) {
    (rivals.findLast((other) => other.checked) ?? control).checked = false;
  }
}

document.addEventListener("click", ({ target }) => target.matches("[data-step]") && step(target));

document.addEventListener("input", ({ target }) => {
  if (!target.form?.dataset.send) return;
  target.setCustomValidity("");
  target.form.dataset.localEdited = "";
  // An edit is checked against the value seen when it began, whatever arrives while it is typed.
  if ("autosave" in target.form.dataset) target.form.dataset.localSeen ??= target.form.dataset.send;
  keepConsistent(target);
});

document.addEventListener("keydown", ({ key, target }) => {
  if (key === "Escape" && target.form?.hasAttribute("data-autosave")) revert(target.form);
});

// Enter presses a form's first button, which in a row of answers would choose one unasked.
// A text area that is only there to wrap takes Enter as a text box would.
document.addEventListener("keydown", (event) => {
  const { key, target, isComposing } = event;
  const amongAnswers = target.matches("input") && target.form?.querySelector(".answer");
  if (key !== "Enter" || isComposing || !(amongAnswers || target.matches("[data-one-line]"))) return;
  event.preventDefault();
  const done = target.form.querySelector(".primary");
  if (done) target.form.requestSubmit(done);
  else target.form.querySelector(".answer:enabled")?.focus();
});
