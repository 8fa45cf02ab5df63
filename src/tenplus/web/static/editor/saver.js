// Saves each edit by itself, and keeps it in this browser until the server has it.
//
// A draft is {base, value, also}: the part as this tab last had it, the part as it is now, and what the rest of the
// game must gain for it. The server merges three ways from the base, so two tabs never write over each other.
// While a request is unanswered, the draft also has the value that was `sent`.

import { call } from "../desk.js";
import { Kept, thisTab } from "../kept.js";
import { same } from "./values.js";

const PAUSE = 500; // milliseconds without typing
const RETRY = 3000;
// Asking again is of no use where the request itself is at fault.
const REFUSALS = [400, 404, 413, 422];
// These say nothing of the value that was sent, and nor does a request with no answer.
const HOLD_UPS = [undefined, 401, 403, 408, 429, 502, 503, 504];

const IN_CONFLICT = "It was also changed elsewhere, so choose which to keep.";
const HAS_MISTAKES = "It has something to finish or mend.";

export class Saver {
  /** By part. One that the server has turned down says so in `problem`, and waits for its next edit. */
  drafts = new Map();
  /** Why the last request failed, if it did. */
  failure = "";
  #timer;
  #running = null;
  #mayAskAbout = null;

  /**
   * `onReply(id, reply, isCurrent)` hears each answer, and `onConflicts(title, conflicts)` resolves with choices.
   * `onState()` is called when the drafts change, `onGivenBack(id)` when one goes back to another tab,
   * and `onGone()` when one's part is no longer in the game.
   */
  constructor(home, listeners) {
    Object.assign(this, { home }, listeners);
    this.kept = new Kept(`editor ${home}`, { forWholeBrowser: true });
    // Another tab's drafts are borrowed, as that tab may have been closed. This tab's own take their place.
    const isMine = ({ name }) => name.endsWith(` ${thisTab}`);
    for (const item of this.kept.all().toSorted((one, other) => isMine(one) - isMine(other))) {
      const borrowed = isMine(item) ? undefined : { name: item.name, at: item.at };
      this.drafts.set(item.value.id, { ...item.value, problem: "", borrowed });
    }
    addEventListener("storage", () => this.#giveBack());
    addEventListener("online", () => this.flush());
  }

  /** Lets go of borrowed drafts that their own tab has gone on with. */
  #giveBack() {
    const borrowed = [...this.drafts.values()].filter((draft) => draft.borrowed);
    const stored = borrowed.length ? this.kept.all() : [];
    for (const { id, borrowed: { name, at } } of borrowed) {
      if (stored.some((item) => item.name === name && item.at === at)) continue;
      this.drafts.delete(id);
      this.onGivenBack(id);
    }
  }

  get isBusy() {
    return [...this.drafts.values()].some(({ problem }) => !problem);
  }

  edit(id, title, base, value, also = []) {
    const earlier = this.drafts.get(id);
    const draft = { ...earlier, id, title, base: earlier?.base ?? base, value: structuredClone(value), problem: "" };
    draft.also = [...(earlier?.also ?? []), ...also];
    if (draft.borrowed) this.kept.remove(draft.borrowed.name);
    delete draft.borrowed;
    this.#mayAskAbout = null;
    this.#keep(draft);
    this.#later(PAUSE);
    this.onState();
  }

  discard(id) {
    this.kept.remove(this.drafts.get(id)?.borrowed?.name ?? `${id} ${thisTab}`);
    this.drafts.delete(id);
    this.onState();
  }

  /** Has a draft checked again. Only now are conflicts asked about, as a dialog must not open under someone's typing. */
  retry(id) {
    if (this.drafts.has(id)) this.drafts.get(id).problem = "";
    this.#mayAskAbout = id;
    return this.flush();
  }

  /** Resolves when every draft has been answered, or the server cannot be reached. */
  flush() {
    clearTimeout(this.#timer);
    return (this.#running ??= this.#sendAll().finally(() => {
      this.#running = null;
      this.onState();
    }));
  }

  #keep(draft) {
    this.drafts.set(draft.id, draft);
    if (!draft.borrowed) draft.isKept = this.kept.put(`${draft.id} ${thisTab}`, draft);
  }

  #later(pause) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.flush(), pause);
  }

  async #sendAll() {
    const next = () => [...this.drafts.values()].find(({ problem }) => !problem);
    for (let draft = next(); draft; draft = next()) {
      // The server may have saved what was last sent, and would take anything newer for a rival of that.
      const isRepeat = draft.sent && !same(draft.sent, draft.value);
      const sending = isRepeat ? { ...draft, value: draft.sent } : draft;
      try {
        await this.#send(sending);
      } catch (error) {
        if (!REFUSALS.includes(error.status)) return this.#fail(draft.id, error);
        this.#answered(sending, error.message);
        if (error.status === 404) await this.onGone();
      }
      this.failure = "";
    }
    // The draft that failed may have been discarded since.
    this.failure = "";
  }

  #fail(id, error) {
    this.failure = error.message;
    this.#later(RETRY);
    const draft = this.drafts.get(id);
    if (!draft || HOLD_UPS.includes(error.status)) return;
    // The server may fail on this value every time, so it goes last, and a later edit takes its place.
    this.drafts.delete(id);
    this.#keep({ ...draft, sent: undefined });
  }

  async #send(draft, answers = {}) {
    const { id, base, value, also } = draft;
    const waiting = [...this.drafts.values()].filter((other) => other.id !== id && other.problem);
    const others = waiting.map((other) => ({ id: other.id, base: other.base, value: other.value }));
    this.#note(id, { sent: value });
    const reply = await call("POST", `${this.home}/editor/part`, { id, base, value, also, others, answers });
    const open = reply.conflicts.filter(({ key }) => !(key in answers));
    if (!reply.saved && open.length && this.#mayAskAbout === id) {
      const chosen = await this.onConflicts(draft.title, open);
      if (chosen) return this.#send(draft, { ...answers, ...chosen });
    }
    for (const other of waiting) if (reply.saved_too.includes(other.id)) this.#saved(other);
    const isCurrent = this.drafts.get(id) === draft;
    const problem = open.length ? IN_CONFLICT : HAS_MISTAKES;
    this.#answered(draft, reply.saved ? "" : problem);
    if (reply.saved) this.#saved(draft);
    this.onReply(id, reply, isCurrent);
  }

  /** A problem with what was sent is none of anything typed since. */
  #answered(draft, problem) {
    if (this.drafts.get(draft.id) === draft) draft.problem = problem;
    this.#note(draft.id, { sent: undefined });
  }

  #note(id, facts) {
    if (this.drafts.has(id)) this.#keep(Object.assign(this.drafts.get(id), facts));
  }

  /** What has been typed since grew from the value that was sent. */
  #saved(draft) {
    const now = this.drafts.get(draft.id);
    const isUnsent = (edit) => !draft.also.some((sent) => same(sent, edit));
    if (now === draft) this.discard(draft.id);
    else if (now) this.#keep({ ...now, base: draft.value, also: now.also.filter(isUnsent) });
  }
}
