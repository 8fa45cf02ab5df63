// The chat box. Whenever it is in doubt who should hear something, nothing is sent and the words stay.

import { folded } from "./folding.js";
import { byId, hideToast, isGm, table, toast } from "./frame.js";
import { ScriptDraft } from "./typed.js";

const ROLL = ["roll", "r"];
const GM_ROLL = ["gmroll", "gr"];
const WHISPER = ["w", "whisper"];
const COMMAND = /^[/／]\s*(\S*)\s*(.*)$/s;
const QUOTED_NAME = /^["“[](.+?)["”\]]\s*(.*)$/s;

/** Something typed that cannot be sent. Its message says why. */
class Unclear extends Error {}

const wordsOf = (text) => folded(text).trim().split(/\s+/);

/** Everyone who can be whispered to, as options of the list beside the box. */
const hearers = () => [...byId("chat-to").options].filter((option) => option.dataset.name);
const gmSeats = () => hearers().filter(({ dataset }) => dataset.role === "gm").map(({ value }) => value);

function namesOf({ dataset }) {
  return dataset.role === "gm" ? [dataset.name, "GM", table.dataset.gm] : [dataset.name];
}

/** Each way to read "NAME words" as a hearer and what is said to them. */
function readings(text) {
  const quoted = text.match(QUOTED_NAME);
  const found = [];
  for (const hearer of hearers()) {
    const said = namesOf(hearer).map((name) => (quoted ? afterQuotedName(quoted, name) : afterName(text, name)));
    const words = said.find((rest) => rest !== null);
    if (words !== undefined) found.push({ hearer, words });
  }
  return found;
}

function afterQuotedName([, typed, rest], name) {
  return wordsOf(typed).join(" ") === wordsOf(name).join(" ") ? rest : null;
}

function afterName(text, name) {
  const parts = text.match(new RegExp(`^((?:\\S+(?:\\s+|$)){${wordsOf(name).length}})(.*)$`, "s"));
  return parts && afterQuotedName(parts, name);
}

function whisper(text, actor) {
  const found = readings(text);
  if (!found.length) throw new Unclear("Nobody else here has that name. Choose who hears it from the list beside the box.");
  if (found.length > 1) {
    const names = found.map(({ hearer }) => hearer.dataset.name).join(" or ");
    throw new Unclear(`That could be for ${names}. Choose who hears it from the list beside the box.`);
  }
  const [{ hearer, words }] = found;
  if (!words) throw new Unclear(`Add what you want to whisper to ${hearer.dataset.name}.`);
  return commandFor(words, hearer, actor);
}

/** `to` lists the other seats that see it, or is null for the whole table. */
function roll(dice, to, actor) {
  if (!dice) throw new Unclear("Say which dice, as in /roll 2d6+1.");
  return { type: "dice", dice, to, by: isGm ? null : actor || null };
}

/** The command that a line of the box stands for. `hearer` is an option of the list. */
function commandFor(text, hearer, actor) {
  const [, typed, rest] = text.match(COMMAND) ?? [];
  if (typed === undefined) return { type: "chat", text, to: hearer.value };
  const word = typed.toLowerCase();
  if (ROLL.includes(word)) return roll(rest, hearer.value ? [hearer.value] : null, actor);
  if (GM_ROLL.includes(word)) return roll(rest, gmSeats(), actor);
  if (WHISPER.includes(word)) return whisper(rest, actor);
  throw new Unclear(`/${typed.slice(0, 20)} is not a command, so nothing was sent. There are /roll 2d6, /gmroll 2d6 and /w NAME words.`);
}

export class Chat {
  #link;
  #moves;
  #form = byId("chat");
  #box = this.#form.elements.text;
  #list = byId("chat-to");
  #draft = new ScriptDraft("chat");
  #chosen = { to: "", label: "" };
  #refused = []; // lines that came back while the box held something newer

  constructor(link, moves) {
    this.#link = link;
    this.#moves = moves;
    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#send();
    });
    this.#list.addEventListener("change", () => this.#choose());
    this.#box.addEventListener("input", () => this.#keepDraft());
    new MutationObserver(() => this.#showChosen()).observe(this.#list, { childList: true });
    const draft = this.#draft.restore();
    if (draft) this.#fill(draft);
  }

  #line() {
    return { ...this.#chosen, text: this.#box.value };
  }

  #keepDraft() {
    if (this.#box.value) this.#draft.put(this.#line());
    else this.#draft.forget();
  }

  #choose() {
    const [option] = this.#list.selectedOptions;
    this.#chosen = { to: option.value, label: option.textContent };
    this.#keepDraft();
  }

  /** A browser falls back to "To all" when the chosen seat leaves the list. Only the writer may do that. */
  #showChosen() {
    const { to, label } = this.#chosen;
    if (![...this.#list.options].some((option) => option.value === to)) this.#list.add(new Option(label, to));
    this.#list.value = to;
  }

  /** Words go back in the box only together with who was to hear them. */
  #fill({ text, to, label }) {
    this.#box.value = text;
    this.#chosen = { to, label };
    this.#showChosen();
    this.#keepDraft();
  }

  async #send() {
    const line = this.#line();
    if (!line.text.trim()) return;
    let command;
    try {
      command = commandFor(line.text.trim(), this.#list.selectedOptions[0], this.#moves.actor);
    } catch (error) {
      if (!(error instanceof Unclear)) throw error;
      return toast(error.message);
    }
    hideToast();
    this.#fill(this.#refused.shift() ?? { ...line, text: "" });
    const reply = await this.#link.send(command);
    if (reply.ok) byId("newer").click();
    else this.#takeBack(line, reply.reason);
  }

  #takeBack(line, reason) {
    if (this.#box.value) {
      this.#refused.push(line);
      toast(`${reason} What you wrote will come back to the box after your next message.`);
    } else {
      this.#fill(line);
      toast(reason);
    }
  }
}
