// The form for a playbook's bonds. Each is a command of its own, so that each can be undone alone.

import { read } from "./forms.js";
import { byId, toast } from "./frame.js";
import { forgetDraftsIn } from "./typed.js";

const dialog = byId("dialog");

/** Writes the chosen name into the bond's sentence. */
function showName(bond) {
  const ticked = bond.querySelector(":checked:not([data-as=nothing])");
  const name = bond.querySelector(".write-in").value.trim() || (ticked?.parentElement.textContent ?? "");
  for (const blank of bond.querySelectorAll(".bond-blank")) blank.textContent = name;
}

async function save(link, form) {
  const { people = {}, ...command } = read(form);
  if (!Object.keys(people).length) return toast("Choose someone for a bond first, or press Later.");
  form.setAttribute("aria-busy", "true");
  // All are sent at once, so that none is left behind if the page closes.
  const sending = Object.entries(people).map(async ([bond, person]) => {
    const reply = await link.send({ ...command, bond: Number(bond), person });
    if (reply.ok) form.querySelector(`[data-bond="${bond}"]`).disabled = true;
    return reply;
  });
  const refused = (await Promise.all(sending)).find((reply) => !reply.ok);
  form.removeAttribute("aria-busy");
  if (refused) return toast(refused.reason);
  if (!form.isConnected) return;
  forgetDraftsIn(dialog);
  dialog.close();
}

export function watchBonds(link) {
  // On the document, so that the listed names and the written one have been made to agree first.
  document.addEventListener("input", ({ target }) => target.closest("[data-bond]") && showName(target.closest("[data-bond]")));
  dialog.addEventListener("submit", (event) => {
    const form = event.target;
    if (form.id !== "bonds") return;
    event.preventDefault();
    event.stopPropagation();
    if (!form.hasAttribute("aria-busy")) save(link, form);
  });
}
