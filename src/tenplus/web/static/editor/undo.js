// Undo and redo in one tab. An entry is an edit {id, before, after}, or an action {version, id}.

const SAME_EDIT = 1500; // milliseconds: typing in one box with no longer pause is undone together
const SAME_TAP = 20; // milliseconds: one tap may change several keys
const MOST = 200;

export class UndoStack {
  #done = [];
  #undone = [];

  /** `reverse(entry)` takes it back, and resolves with the entry that would take that back. */
  constructor(reverse, onState) {
    Object.assign(this, { reverse, onState });
  }

  get canUndo() {
    return this.#done.length > 0;
  }

  get canRedo() {
    return this.#undone.length > 0;
  }

  edited(id, path, before, after) {
    const last = this.#done.at(-1);
    const goesOn = last?.id === id && Date.now() - last.time < (last.path === path ? SAME_EDIT : SAME_TAP);
    if (goesOn) this.#done.pop();
    this.push({ id, path, before: goesOn ? last.before : before, after, time: Date.now() });
  }

  push(entry) {
    this.#done = [...this.#done.slice(1 - MOST), entry];
    this.#undone = [];
    this.onState();
  }

  undo() {
    return this.#move(this.#done, this.#undone);
  }

  redo() {
    return this.#move(this.#undone, this.#done);
  }

  async #move(from, to) {
    if (!from.length) return;
    const entry = from.pop();
    try {
      to.push(await this.reverse(entry));
    } catch (error) {
      // One that the server refuses must not block those before it.
      if (![404, 409].includes(error.status)) from.push(entry);
      throw error;
    } finally {
      this.onState();
    }
  }
}
