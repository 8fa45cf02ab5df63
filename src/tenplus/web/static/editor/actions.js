// What changes the game as a whole: adding, copying, renaming, moving and removing. Each is one version on the server.

import { call } from "../desk.js";
import { menu, pickOne } from "./dialogs.js";
import { askToAdd, askToRemove, askToRename } from "./questions.js";
import { showNews } from "./status.js";

export class Actions {
  constructor(editor) {
    this.editor = editor;
  }

  async add({ into, noun }) {
    const before = this.editor.opened;
    const { about } = Object.values(this.editor.form.shapes.models).find((model) => model.noun === noun) ?? {};
    await askToAdd(noun, about, (name) => this.editor.act({ do: "add", into, name }));
    if (this.editor.opened !== before) this.editor.form.focusFirstEmpty();
  }

  async rename(at, name) {
    await this.editor.requireSaved();
    await askToRename(name, (typed, inText) => this.#rename(at, typed, inText));
  }

  /** A campaign's sheets know things by their ids, so those change only while no campaign plays the game. */
  #rename(at, name, inText) {
    return this.editor.act({ do: "rename", at, name, in_text: inText, id_too: !this.editor.isInPlay });
  }

  /** For a name that has been typed over, at `spot`. */
  offerRenaming(spot, old) {
    const { editor } = this;
    const { id } = editor.opened;
    const name = spot.value;
    const at = [...editor.form.at, ...spot.parent.at];
    async function restoreOld() {
      if (editor.opened.id !== id) await editor.open(id);
      if (editor.opened.id !== id) throw new Error("Another part was opened first, so the words are as they were.");
      // The server looks in the words for the name that it has.
      spot.set(old);
      editor.form.redraw();
      await editor.requireSaved();
    }
    const run = () => editor.attempt(() => restoreOld().then(() => this.#rename(at, name, true)));
    showNews(`Steps now say “${name}”. The game’s words may still say “${old}”.`, { label: "Change those too", run });
  }

  async remove(at, name) {
    const found = await call("POST", `${this.editor.home}/editor/uses`, { at: [at] });
    if (found.uses.length && !(await askToRemove(name, found))) return;
    await this.editor.act({ do: "remove", at: [at], with_uses: found.uses.length > 0 });
  }

  /** For something within the open part. Resolves with false if the server does not know it, so that the form must remove it. */
  async removeWithin(at, name) {
    if (!(await this.editor.isSaved())) return false;
    try {
      await this.remove(at, name);
      return true;
    } catch (error) {
      if ([400, 404].includes(error.status)) return false;
      throw error;
    }
  }

  /** The menu beside the open part's title. */
  offer({ id, at, title, homes, removable }) {
    const { editor } = this;
    const afterSaving = (work) => () => editor.attempt(() => editor.requireSaved().then(work));
    const move = async () => {
      const home = await pickOne(`Move “${title}” to`, homes);
      if (home) await editor.act({ do: "move", ids: [id], into: home.into });
    };
    return menu(title, [
      { label: "Rename it everywhere", run: afterSaving(() => this.rename(at, title)) },
      { label: "Duplicate", run: afterSaving(() => editor.act({ do: "copy", id })) },
      homes.length > 0 && { label: "Move it to…", run: afterSaving(move) },
      removable && { label: "Remove", danger: true, run: () => editor.attempt(() => this.remove(at, `“${title}”`)) },
    ]);
  }
}
