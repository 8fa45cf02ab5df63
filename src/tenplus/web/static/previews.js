// The preview beside the editor's form. Its page needs previews.css and the trial dialog.

import { call } from "./desk.js";
import { morphChildren, parse } from "./patch.js";
import { tryMove } from "./trial.js";

const wired = new WeakSet();
// The sample character's playbook, which is kept from one part to the next.
let playbook = null;
// Counts what has been shown or asked for, so that a slow reply never replaces a later one.
let turn = 0;

/** Brings the container into line with a preview's HTML. Whatever is unfolded in it stays so. */
export function showPreview(container, html) {
  turn += 1;
  if (!wired.has(container)) wire(container);
  const fresh = parse(html);
  const picker = fresh.querySelector("select[data-playbook]");
  const offersMine = picker && [...picker.options].some(({ value }) => value === playbook);
  if (offersMine && picker.value !== playbook) askAgain(container, fresh.firstElementChild.dataset.address);
  else draw(container, fresh);
}

function draw(container, fresh) {
  const drawings = [...fresh.querySelectorAll(".at-the-table > template")];
  morphChildren(container, fresh);
  container.querySelectorAll(".at-the-table").forEach((host, n) => drawAsAtTheTable(host, drawings[n].content));
  const preview = container.querySelector(".part-preview");
  preview?.style.setProperty("--pack", preview.dataset.accent);
}

/** Sections fold and unfold, and nothing else can be pressed or typed in. */
function drawAsAtTheTable(host, drawing) {
  for (const control of drawing.querySelectorAll("button, input, select, textarea, a, label")) control.setAttribute("inert", "");
  for (const sheet of drawing.querySelectorAll(".sheet")) sheet.dataset.localShown = "";
  if ("unfolded" in host.dataset) for (const part of drawing.querySelectorAll("details")) part.open = true;
  morphChildren(host.shadowRoot ?? host.attachShadow({ mode: "open" }), drawing);
}

async function askAgain(container, address) {
  const asked = (turn += 1);
  try {
    const html = await call("GET", playbook ? `${address}&${new URLSearchParams({ playbook })}` : address);
    if (asked === turn) draw(container, parse(html));
  } catch (error) {
    const notice = container.querySelector(".part-preview > [role=alert]");
    if (asked === turn && notice) notice.textContent = error.message;
  }
}

function wire(container) {
  wired.add(container);
  const again = () => askAgain(container, container.querySelector(".part-preview").dataset.address);
  container.addEventListener("change", ({ target }) => {
    if (!target.matches("select[data-playbook]")) return;
    playbook = target.value;
    again();
  });
  container.addEventListener("click", ({ target }) => {
    if (target.matches("[data-again]")) again();
    if (!target.matches("[data-trial]")) return;
    const { url, move, bands } = JSON.parse(target.dataset.trial);
    tryMove(url, { move }, bands);
  });
}
