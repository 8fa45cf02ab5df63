// Behaviour that every page shares. The content policy allows no inline script or style.

import "./confirm.js";
import { leaveCampaign, watchSeat } from "./shut-out.js";
import { keepDrafts } from "./typed.js";

const { campaign, shutOutOf } = document.body.dataset;
if (shutOutOf) leaveCampaign(shutOutOf);
// The table has its socket, and the pages beside it poll for their news.
if (campaign && !document.querySelector("#table, #leaf")) watchSeat(campaign);
keepDrafts();

for (const element of document.querySelectorAll("[data-accent]")) {
  element.style.setProperty("--pack", element.dataset.accent);
}

async function copy(button) {
  const source = document.getElementById(button.dataset.copy);
  getSelection().selectAllChildren(source);
  source.select?.();
  // Pages served over plain HTTP on a LAN have no clipboard API.
  if (navigator.clipboard) await navigator.clipboard.writeText(source.value ?? source.textContent);
  else document.execCommand("copy");
  button.dataset.label ??= button.textContent;
  button.textContent = "Copied";
  setTimeout(() => (button.textContent = button.dataset.label), 1500);
}

let pressed = null;
document.addEventListener("pointerdown", (event) => (pressed = event.target));

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-open], [data-close], [data-copy]");
  // A selection dragged out of a dialog also ends in a click on its backdrop.
  if (target === pressed && target.matches("dialog:not([data-stay])")) target.close();
  if (!button) return;
  if ("close" in button.dataset) button.closest("dialog").close();
  if (button.dataset.open) document.getElementById(button.dataset.open).showModal();
  if (button.dataset.copy) copy(button);
});

// <local-time at="Unix seconds">, in the reader's own zone. A shadow root keeps it out of live updates.
customElements.define("local-time", class extends HTMLElement {
  connectedCallback() {
    const at = new Date(this.getAttribute("at") * 1000);
    const now = new Date();
    const day = at.toDateString() === now.toDateString() ? {} : { day: "numeric", month: "short" };
    const year = at.getFullYear() === now.getFullYear() ? {} : { year: "numeric" };
    const root = this.shadowRoot ?? this.attachShadow({ mode: "open" });
    root.textContent = at.toLocaleString([], { hour: "numeric", minute: "2-digit", ...day, ...year });
  }
});
