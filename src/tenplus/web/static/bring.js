// Sends a sheet to be read, and shows how far along it is. XMLHttpRequest, since fetch reports no upload.

import { UNREACHABLE, byId } from "./desk.js";
import { newId } from "./kept.js";
import { forgetDraftsIn } from "./typed.js";

const form = byId("bring");
const { text, files, into } = form.elements;
const bar = form.querySelector("progress");
let request = null;
// Sending the same sheet again, after an answer was lost, must not import it twice.
let importId = newId();
for (const type of ["input", "drop"]) document.addEventListener(type, () => (importId = newId()));

function progress({ doing, done, total }) {
  if (byId("doing").textContent !== `${doing}…`) byId("doing").textContent = `${doing}…`;
  if (total > 1) Object.assign(bar, { max: total, value: done });
  else bar.removeAttribute("value");
}

function finish(reason = "") {
  request = null;
  byId("working").hidden = true;
  byId("problem").textContent = reason;
}

/** The events that have arrived whole. */
const events = (sent) => sent.responseText.split("\n\n").slice(0, -1).filter((event) => event.startsWith("data:")).map((event) => JSON.parse(event.slice(5)));

function outcome(sent) {
  if (sent.status === 200) return events(sent).at(-1);
  return sent.getResponseHeader("content-type")?.includes("json") ? JSON.parse(sent.responseText) : null;
}

function objection() {
  const size = [...files.files].reduce((sum, file) => sum + file.size, text.value.length);
  if (!text.value.trim() && !files.files.length) return "Paste some moves, or choose a file.";
  return size > form.dataset.most ? `That is more than the limit of ${form.dataset.most / 2 ** 20} MB. Import a part of it.` : "";
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  if (request) return;
  finish(objection());
  if (objection()) return;
  const sent = (request = new XMLHttpRequest());
  sent.open("POST", "/api/v1/imports");
  sent.setRequestHeader("accept", "text/event-stream");
  sent.setRequestHeader("idempotency-key", importId);
  sent.upload.onprogress = ({ loaded, total }) => progress({ doing: "Sending it", done: loaded, total });
  sent.onprogress = () => {
    const latest = events(sent).findLast((item) => item.doing);
    if (latest) progress(latest);
  };
  sent.onerror = () => finish(UNREACHABLE);
  sent.onabort = () => finish();
  sent.onload = () => {
    const result = outcome(sent);
    finish(result?.ok ? "" : (result?.reason ?? UNREACHABLE));
    if (!result?.ok) return;
    forgetDraftsIn(document);
    location.assign(`/games/${result.game}${result.state === "waiting" ? "/next" : ""}`);
  };
  byId("working").hidden = false;
  progress({ doing: "Sending it" });
  sent.send(new FormData(form));
});

byId("stop").addEventListener("click", () => {
  request?.abort();
  form.querySelector(".primary").focus();
});

const carriesFiles = (event) => event.dataTransfer.types.includes("Files");
document.addEventListener("dragover", (event) => carriesFiles(event) && event.preventDefault());
document.addEventListener("drop", (event) => {
  if (!carriesFiles(event)) return;
  event.preventDefault();
  files.files = event.dataTransfer.files;
});

function showChoices() {
  byId("playbook-field").hidden = !into.value;
  byId("name-field").hidden = "own" in into.selectedOptions[0].dataset;
  form.elements.playbook.disabled = !into.value;
}
if (into) {
  into.addEventListener("change", showChoices);
  addEventListener("pageshow", showChoices);
  showChoices();
}
