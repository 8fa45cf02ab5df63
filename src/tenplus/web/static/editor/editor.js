// The editor: one part of the game is open in the form, with the outline on one side and its preview on the other.

import { byId, call, h } from "../desk.js";
import { showPreview } from "../previews.js";
import { Actions } from "./actions.js";
import { openDialog } from "./dialogs.js";
import { PartForm } from "./form.js";
import { showInnerParts } from "./inner-parts.js";
import { Outline } from "./outline.js";
import { askAboutConflicts } from "./questions.js";
import { Saver } from "./saver.js";
import { clearNews, showNews, showStatus } from "./status.js";
import { UndoStack } from "./undo.js";
import { same, sameInAnyOrder } from "./values.js";

const FIRST_PART = "game";

export class Editor {
  /** The open part as the server last gave it. */
  opened = null;
  /** The open part as it was before the next edit. */
  #before;
  #openings = 0;
  #previews = 0;

  constructor(home, shapes) {
    const onState = () => this.#showState();
    this.home = home;
    this.actions = new Actions(this);
    this.outline = new Outline(({ add }) => this.actions.add(add));
    this.undoStack = new UndoStack((entry) => this.#reverse(entry), onState);
    this.saver = new Saver(home, {
      onState,
      onConflicts: askAboutConflicts,
      onReply: (...heard) => this.#hear(...heard),
      onGone: () => this.attempt(async () => this.showOutline(await call("GET", `${home}/editor/outline`))),
      onGivenBack: (id) => (id === this.opened?.id ? this.attempt(() => this.open(id)) : onState()),
    });
    this.form = new PartForm(byId("form"), {
      shapes,
      addsFields: true,
      onChange: (value, also, path) => this.#edited(value, also, path),
      onRename: (at, name) => this.attempt(() => this.actions.rename(at, name)),
      onRetitled: (spot, old) => this.actions.offerRenaming(spot, old),
      onRemoved: (name) => this.#offerUndo(`Removed ${name}.`),
      onRemove: async (at, name) => (await this.attempt(() => this.actions.removeWithin(at, name))) ?? true,
    });
  }

  /** Runs it, and says why if it fails. */
  async attempt(work) {
    try {
      return await work();
    } catch (error) {
      // A failure to save is on the screen already.
      if (error.message !== this.saver.failure) showNews(error.message, { isError: true });
    }
  }

  showOutline({ name, accent, groups, version, in_play: isInPlay }) {
    Object.assign(this, { version, isInPlay });
    this.outline.show({ groups });
    byId("game-name").textContent = name;
    document.title = `${name} · tenplus`;
    document.documentElement.style.setProperty("--pack", accent);
  }

  /** Shows what has changed elsewhere. */
  async catchUp(outline) {
    if (outline.version === this.version || !this.opened) return;
    this.showOutline(outline);
    await this.#refresh();
  }

  /** Shows the open part as it is stored, unless it is being edited. */
  async #refresh() {
    const { id, value } = this.opened;
    const fresh = await this.#fetch(id).catch(() => null);
    const isIdle = this.opened.value === value && !this.saver.drafts.has(id) && !openDialog();
    if (fresh && isIdle && !same([fresh.value, fresh.names], [value, this.opened.names])) this.#show(fresh);
  }

  #fetch(id) {
    return call("GET", `${this.home}/editor/part?${new URLSearchParams({ id })}`);
  }

  /** Opens a part as it is stored, or as this browser has it in a draft. */
  async open(id = FIRST_PART) {
    const turn = (this.#openings += 1);
    this.form.settle();
    byId("part").inert = true;
    try {
      await this.saver.flush();
      const opened = await this.#fetch(id);
      if (turn === this.#openings) this.#show(opened);
    } finally {
      if (turn === this.#openings) this.#endOpening();
    }
  }

  #endOpening() {
    byId("part").inert = false;
    if (this.opened) history.replaceState(null, "", `#${encodeURI(this.opened.id)}`);
  }

  /** The same, for a part that may be gone. */
  async openOrFirst(id) {
    await this.open(this.outline.rows.some((row) => row.id && row.id === id) ? id : FIRST_PART);
  }

  #show(opened) {
    const isAnother = opened.id !== this.opened?.id;
    const draft = this.saver.drafts.get(opened.id);
    this.opened = opened;
    this.#setForm(draft?.value ?? opened.value);
    byId("part-noun").textContent = opened.at.length ? opened.noun : "";
    byId("part-title").textContent = opened.title;
    byId("part-about").textContent = this.form.root.model.about ?? "";
    byId("part-menu").hidden = !opened.at.length;
    this.#showSource(opened.source);
    this.outline.show({ current: opened.id });
    showInnerParts(this, this.outline.rows.find(({ id }) => id === opened.id));
    if (isAnother) {
      document.body.dataset.pane = "part";
      byId("preview").replaceChildren();
      scrollTo(0, 0);
    }
    this.#showState();
    this.#preview();
    if (draft) this.saver.retry(opened.id);
  }

  #setForm(value) {
    this.form.show({ ...this.opened, value });
    this.#before = structuredClone(value);
  }

  #showSource(source) {
    const panel = byId("source");
    panel.hidden = !source;
    if (!source) return;
    panel.open = source.doubtful;
    byId("source-text").textContent = source.text;
    const line = (remark) => h("li", { class: source.doubtful && "weak" }, remark);
    byId("source-remarks").replaceChildren(...source.remarks.map(line));
    byId("looks-right").hidden = !source.doubtful;
  }

  #edited(value, also, path) {
    const { id, title, value: base } = this.opened;
    const after = structuredClone(value);
    // An Undo that is still on offer would now take back something else.
    clearNews();
    this.saver.edit(id, title, base, value, also);
    this.undoStack.edited(id, path, this.#before, after);
    this.#before = after;
  }

  /** `isCurrent` is false if there has been more typing since. */
  #hear(id, reply, isCurrent) {
    if (reply.outline) this.showOutline(reply.outline);
    if (id !== this.opened?.id || !isCurrent) return;
    const { names, words, hints, mistakes } = reply;
    Object.assign(this.opened, { names, words, hints, mistakes });
    if (!reply.saved) return this.form.hear(reply);
    this.opened.title = reply.title;
    byId("part-title").textContent = reply.title;
    this.#takeSaved(reply);
    this.#preview();
  }

  /** What the server has saved may hold another tab's edits, or changes that follow from this one's. */
  #takeSaved(reply) {
    if (sameInAnyOrder(reply.value, this.form.value)) {
      // The server may have put its keys in order, which is no reason to draw it again under someone's typing.
      this.opened.value = reply.value;
      this.form.value = structuredClone(reply.value);
      this.form.hear(reply);
    } else if (openDialog()) {
      // The dialog knows its step by position, so nothing may move until it closes.
      this.opened.value = structuredClone(this.form.value);
      this.form.hear({ ...reply, hints: [], mistakes: [] });
      openDialog().addEventListener("close", () => this.#refresh());
    } else {
      this.opened.value = reply.value;
      this.#setForm(reply.value);
    }
  }

  async #preview() {
    const turn = (this.#previews += 1);
    const address = `${this.home}/editor/preview?${new URLSearchParams({ id: this.opened.id })}`;
    const html = await call("GET", address).catch(() => null);
    if (html !== null && turn === this.#previews) showPreview(byId("preview"), html);
  }

  #showState() {
    const stuck = [...this.saver.drafts.values()].filter(({ problem }) => problem);
    this.outline.show({ unsaved: new Set(stuck.map(({ id }) => id)) });
    byId("undo").disabled = !this.undoStack.canUndo;
    byId("redo").disabled = !this.undoStack.canRedo;
    showStatus(this, stuck);
  }

  /** Whether the server has the open part as it is on the screen. */
  async isSaved() {
    this.form.settle();
    await this.saver.flush();
    return !this.saver.drafts.has(this.opened.id);
  }

  async requireSaved() {
    if (await this.isSaved()) return;
    this.form.showMistake();
    throw new Error(this.saver.failure || "This part is not saved yet. Finish or mend it first, or discard the edit.");
  }

  async discard(id) {
    const { base, value } = this.saver.drafts.get(id);
    this.saver.discard(id);
    this.undoStack.push({ id, before: value, after: base });
    await this.openOrFirst(this.opened.id);
  }

  /** For a draft whose part was removed, renamed or moved elsewhere: makes a new part for it. */
  async bringBack(id) {
    const { title, value, also } = this.saver.drafts.get(id);
    const into = id.slice(0, id.lastIndexOf("/"));
    const stillThere = this.outline.rows.some(({ add }) => add?.into === into);
    const name = this.outline.rows.some(({ label }) => label === title) ? `${title} (brought back)` : title;
    const revived = { ...value, ...(value.name && { name }) };
    const added = await this.act({ do: "add", into: stillThere ? into : into.split("/").at(-1), name });
    if (this.opened.id !== added.open) throw new Error(`“${name}” was added but not opened, so it does not have the edit.`);
    this.saver.discard(id);
    this.saver.edit(this.opened.id, this.opened.title, this.opened.value, revived, also);
    this.#setForm(revived);
  }

  /** Has the server do one of its actions, which can then be undone. */
  async act(action) {
    const from = this.opened.id;
    const done = await this.#perform(action);
    this.undoStack.push({ version: done.version, id: from });
    if (!["add", "mark"].includes(action.do)) this.#offerUndo(done.said);
    return done;
  }

  #offerUndo(words) {
    // The form tells of a removal just before it makes it.
    queueMicrotask(() => showNews(words, { label: "Undo", run: () => this.attempt(() => this.undoStack.undo()) }));
  }

  async #perform(action, thenOpen) {
    this.form.settle();
    await this.saver.flush();
    const done = await call("POST", `${this.home}/editor/action`, action);
    this.showOutline(done.outline);
    const isOpenPartGone = !this.outline.rows.some(({ id }) => id === this.opened.id);
    if (isOpenPartGone && action.do === "remove") this.saver.discard(this.opened.id);
    // The action is done, whether or not its part can be opened just now.
    await this.attempt(() => this.openOrFirst(thenOpen ?? done.open ?? this.opened.id));
    return done;
  }

  /** An edit is taken back by saving what was there before it, which the server merges with any later changes. */
  async #reverse(entry) {
    const { id, version, before, after } = entry;
    const from = this.opened.id;
    if (version !== undefined) {
      const done = await this.#perform({ do: "undo", version }, id);
      showNews(done.said);
      return { version: done.version, id: from };
    }
    if (id === from) await this.saver.flush();
    else await this.open(id);
    const title = this.outline.rows.find((row) => row.id === id)?.label ?? this.opened.title;
    this.saver.edit(id, title, after, before);
    // Another part may have been opened meanwhile.
    if (id === this.opened.id) this.#setForm(before);
    this.saver.flush();
    return { id, before: after, after: before };
  }
}
