// Tells whether the work is saved, and what an action did.

import { byId, h } from "../desk.js";
import { button } from "./dialogs.js";

const NEWS_LASTS = 12_000; // milliseconds
let fading;

export const clearNews = () => byId("news").replaceChildren();

/** With a `label`, it has a button that calls `run`. */
export function showNews(words, { isError = false, label, run } = {}) {
  const news = byId("news");
  function take() {
    clearNews();
    run();
  }
  const offer = label ? [button(label, take, { class: "small" })] : [];
  const dismiss = button("✕", clearNews, { class: "quiet small", "aria-label": "Dismiss" });
  news.classList.toggle("error", isError);
  news.replaceChildren(h("span", { class: "grow" }, words), ...offer, dismiss);
  clearTimeout(fading);
  if (!isError) fading = setTimeout(clearNews, NEWS_LASTS);
}

function statusOf({ saver }, stuck) {
  if (saver.failure) return ["Not saved: trying again", "miss"];
  if (saver.isBusy) return ["Saving…", ""];
  return stuck.length ? ["Not saved", "miss"] : ["Saved", "strong"];
}

/** `stuck` are the drafts that the server has turned down. */
export function showStatus(editor, stuck) {
  const [words, grade] = statusOf(editor, stuck);
  Object.assign(byId("status"), { textContent: words, className: grade });
  // While a draft is being checked again, what was said of it stands, so that the bar does not flicker.
  if (editor.saver.isBusy && !editor.saver.failure) return;
  const lines = editor.saver.failure ? [h("p", {}, editor.saver.failure)] : stuck.map((draft) => stuckLine(editor, draft));
  const told = lines.map((line) => line.textContent).join();
  if (told !== byId("unsaved").dataset.told) byId("unsaved").replaceChildren(...lines);
  byId("unsaved").dataset.told = told;
}

function stuckLine(editor, { id, title, problem, isKept }) {
  const isOpen = id === editor.opened?.id;
  const exists = editor.outline.rows.some((row) => row.id === id);
  async function show() {
    if (!exists) return editor.bringBack(id);
    await (isOpen ? editor.saver.retry(id) : editor.open(id));
    document.body.dataset.pane = "part";
    editor.form.showMistake();
  }
  const warning = isKept === false && " This browser cannot keep it, so do not close the tab.";
  return h("p", {},
    h("span", { class: "grow" }, h("b", {}, `${title} is not saved. `), problem, warning),
    button(exists ? "Show me" : "Bring it back", () => editor.attempt(show), { class: "small" }),
    button("Discard the edit", () => editor.attempt(() => editor.discard(id)), { class: "small quiet" }));
}
