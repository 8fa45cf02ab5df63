// Asks before what is hard to take back. data-confirm holds the question, and may be on a button, a link,
// a form, or an input or option: those are asked about when their form is sent with them chosen.

const DIALOG = `
  <form method="dialog">
    <div class="dialog-body stack"><h2 id="confirm-question"></h2><p id="confirm-more" class="prose"></p></div>
    <footer class="dialog-foot">
      <button value="no" autofocus>No, go back</button>
      <button value="yes" class="primary">Yes, go ahead</button>
    </footer>
  </form>`;
const LONGEST_HEADING = 90;

function dialogFor(text) {
  const dialog = Object.assign(document.createElement("dialog"), { className: "confirm", innerHTML: DIALOG });
  dialog.setAttribute("role", "alertdialog");
  dialog.setAttribute("aria-labelledby", "confirm-question");
  dialog.setAttribute("aria-describedby", "confirm-more");
  // A short first question is the heading, and whatever follows explains it.
  const [first] = text.match(/^[^?]*\?(?=\s|$)/) ?? [""];
  const heading = first.length <= LONGEST_HEADING ? first : "";
  const more = text.slice(heading.length).trim();
  dialog.querySelector("h2").textContent = heading || "Are you sure?";
  Object.assign(dialog.querySelector("p"), { textContent: more, hidden: !more });
  return dialog;
}

function answerTo(dialog) {
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue === "yes");
    });
  });
}

/** Resolves with whether the person said yes. Escape, or a tap outside, is a no. */
export const confirmed = (question) => answerTo(dialogFor(question));

function sayOvertaken() {
  const dialog = dialogFor("That changed while you were deciding, so nothing was done. Have another look.");
  dialog.querySelector("h2").textContent = "The table has moved on";
  dialog.querySelector("[value=yes]").remove();
  dialog.querySelector("[value=no]").textContent = "Close";
  answerTo(dialog);
}

function isChosen(control) {
  if (control.matches(":disabled, button")) return false;
  if (control.matches("option, [type=checkbox], [type=radio]")) return control.matches(":checked");
  return !["", "0"].includes(control.value?.trim() ?? "");
}

/** The elements whose questions stand between a form and its sending. */
export function askersIn(form, submitter) {
  const chosen = submitter?.hasAttribute("data-alone") ? [] : [...form.querySelectorAll("[data-confirm]")].filter(isChosen);
  const sender = submitter?.dataset.confirm ? submitter : form;
  return [sender, ...chosen].filter((element) => element.dataset.confirm);
}

function actionOf({ isConnected, dataset, form }) {
  return JSON.stringify([isConnected, dataset.confirm, dataset.send, dataset.with, dataset.command, form?.dataset.send]);
}

/** Whether each question gets a yes, and is still about the same thing by then. */
export async function agreedTo(askers) {
  const asked = askers.map(actionOf).join();
  for (const question of new Set(askers.map(({ dataset }) => dataset.confirm))) {
    if (!(await confirmed(question))) return false;
  }
  if (asked === askers.map(actionOf).join()) return true;
  sayOvertaken();
  return false;
}

let repeating = false;

/** Stops an event, and after a yes makes it happen again. */
async function askFirst(event, askers, repeat) {
  if (repeating || !askers.length) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  if (!(await agreedTo(askers))) return;
  repeating = true;
  try {
    repeat();
  } finally {
    repeating = false;
  }
}

document.addEventListener("click", (event) => {
  const button = event.target.closest(":is(button, a)[data-confirm]");
  // A form's own button is asked about once the form has been checked.
  const submits = button?.form && button.type === "submit" && !button.dataset.send;
  if (button?.dataset.confirm && !submits) askFirst(event, [button], () => button.click());
}, true);

document.addEventListener("submit", (event) => {
  const { target: form, submitter } = event;
  askFirst(event, askersIn(form, submitter), () => form.requestSubmit(submitter));
}, true);
