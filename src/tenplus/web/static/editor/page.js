// Starts the editor, and wires it to the page's buttons, keys and address.

import { byId, call, guard } from "../desk.js";
import { Editor } from "./editor.js";
import { showNews } from "./status.js";

const home = `/games/${byId("editor").dataset.game}`;
const wantedPart = () => decodeURI(location.hash.slice(1));

async function start() {
  const [shapes, outline] = await Promise.all([call("GET", "/editor/shapes"), call("GET", `${home}/editor/outline`)]);
  const editor = new Editor(home, shapes);
  editor.showOutline(outline);
  wireUndo(editor);
  wireLeaving(editor);
  byId("part-menu").addEventListener("click", () => editor.actions.offer(editor.opened));
  const looksRight = () => editor.act({ do: "mark", ids: [editor.opened.id], settled: true });
  byId("looks-right").addEventListener("click", () => editor.attempt(looksRight));
  addEventListener("hashchange", () => editor.attempt(() => follow(editor)));
  // A tap on the open part's own link changes no address.
  byId("parts").addEventListener("click", ({ target }) => target.closest("[aria-current]") && showPane("part"));
  // Another tab may have changed the game meanwhile.
  addEventListener("focus", () => call("GET", `${home}/editor/outline`).then((fresh) => editor.catchUp(fresh), () => {}));
  await follow(editor);
}

/** Opens what the address names. `#add:moves` asks for a new entry there. */
async function follow(editor) {
  // The browser's Back button works behind a dialog, whose answer would then go into another part.
  for (const dialog of document.querySelectorAll("dialog[open]")) dialog.close();
  const wanted = wantedPart();
  const adding = editor.outline.rows.find(({ add }) => add && `add:${add.into}` === wanted);
  await editor.openOrFirst(adding ? editor.opened?.id : wanted);
  if (adding) await editor.actions.add(adding.add);
}

function wireUndo(editor) {
  // Each waits for the one before, so that quick taps take back one thing each.
  let queue = Promise.resolve();
  const step = (way) => (queue = queue.then(() => editor.attempt(() => editor.undoStack[way]())));
  byId("undo").addEventListener("click", () => step("undo"));
  byId("redo").addEventListener("click", () => step("redo"));
  addEventListener("keydown", (event) => {
    const way = { z: event.shiftKey ? "redo" : "undo", y: "redo" }[event.key?.toLowerCase()];
    const hasOwnUndo = event.target.closest?.("dialog, .name-box, [type=search]");
    if (!way || !(event.ctrlKey || event.metaKey) || event.altKey || hasOwnUndo) return;
    event.preventDefault();
    step(way);
  });
}

/** Printing and playing must see the last edit, so they wait for it. */
function wireLeaving(editor) {
  const { saver, form } = editor;
  guard(() => {
    form.settle();
    return saver.isBusy || [...saver.drafts.values()].some(({ isKept }) => isKept === false);
  });
  document.addEventListener("click", async (event) => {
    const link = event.target.closest("a[href^='/']");
    if (!link || event.ctrlKey || event.metaKey || link.target) return;
    event.preventDefault();
    await editor.isSaved();
    location.assign(link.href);
  });
  byId("play").addEventListener("click", async () => {
    await editor.isSaved();
    byId("play-unsaved").hidden = !saver.drafts.size;
    if (!byId("play-dialog").open) byId("play-dialog").showModal();
  });
  byId("play").disabled = false;
}

function showPane(pane) {
  document.body.dataset.pane = pane;
  scrollTo(0, 0);
}

for (const tab of document.querySelectorAll("[data-show-pane]")) {
  tab.addEventListener("click", () => showPane(tab.dataset.showPane));
}
start().catch((error) => showNews(error.message, { isError: true }));
