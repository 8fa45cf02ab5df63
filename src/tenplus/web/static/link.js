// The socket. A command keeps its id until it is answered, so sending it again never doubles it.

import { newId } from "./kept.js";
import { forgetUnsent, isQuestion, keepUnsent } from "./unsent.js";

// The seat is revoked, the campaign is deleted, or the seat is open in too many tabs.
const FINAL = new Set([4401, 4404, 4429]);
const CROWDED = 4429;
const LONGEST_WAIT = 8000;
const PATIENCE = 10000;
const HEARTBEAT = 45000;

export class Link {
  #url;
  #listener;
  #socket;
  #ready = false;
  #closed; // why, once there is no point in trying again
  #failures = 0;
  #timer;
  #watchdog;
  #unanswered = new Map();

  /** `listener` has opening(html), news(html), state(name, reason) and shutOut(). */
  constructor(path, listener) {
    this.#url = new URL(path, location.href.replace(/^http/, "ws"));
    this.#listener = listener;
    const wake = () => document.hidden || this.#probe();
    addEventListener("online", wake);
    setInterval(() => this.#ready && wake(), HEARTBEAT);
    document.addEventListener("visibilitychange", wake);
    addEventListener("beforeunload", (event) => this.#owesCommands() && event.preventDefault());
    this.#connect();
  }

  /** Resolves with the table's reply, however many reconnections that takes. `notes` are kept with a command. */
  send(message, notes = {}) {
    if (this.#closed) return Promise.resolve({ ok: false, reason: this.#closed });
    const id = message.id ?? newId();
    keepUnsent({ ...message, id }, notes);
    return new Promise((resolve) => {
      this.#unanswered.set(id, { message: { ...message, id }, resolve });
      this.#write(id);
    });
  }

  #owesCommands() {
    return [...this.#unanswered.values()].some(({ message }) => !isQuestion(message));
  }

  #write(id) {
    if (!this.#ready || !this.#unanswered.has(id)) return;
    this.#socket.send(JSON.stringify(this.#unanswered.get(id).message));
    // A socket that died while the phone slept stays "open", and only its silence gives it away.
    this.#watchdog ??= setTimeout(() => this.#lost(), PATIENCE);
  }

  /** Any question will do, since even a refusal shows that the line is alive. */
  #probe() {
    if (this.#ready) this.send({ type: "ask-tools" });
    else if (!this.#closed) this.#connect();
  }

  #connect() {
    this.#drop();
    this.#socket = new WebSocket(this.#url);
    this.#socket.onmessage = ({ data }) => this.#read(JSON.parse(data));
    this.#socket.onclose = ({ code, reason }) => this.#lost(code, reason);
  }

  #drop() {
    clearTimeout(this.#timer);
    this.#calm();
    this.#ready = false;
    if (!this.#socket) return;
    this.#socket.onclose = this.#socket.onmessage = null;
    this.#socket.close();
  }

  #calm() {
    clearTimeout(this.#watchdog);
    this.#watchdog = null;
  }

  #lost(code, reason) {
    this.#drop();
    this.#closed = FINAL.has(code) && reason;
    if (this.#closed) {
      // Unanswered commands stay in storage on the way out, as this browser may be getting a new link.
      if (code !== CROWDED) this.#listener.shutOut();
      else for (const id of this.#unanswered.keys()) this.#settle({ id, ok: false, reason });
      return this.#listener.state("closed", reason);
    }
    this.#listener.state("down", "Reconnecting… Anything you send will wait here.");
    const wait = Math.min(LONGEST_WAIT, 250 * 1.6 ** this.#failures++);
    this.#timer = setTimeout(() => this.#connect(), wait * (0.75 + Math.random() / 2));
  }

  #read(message) {
    this.#calm();
    if (message.type === "news") return this.#listener.news(message.html);
    if (message.type === "reply") return this.#settle(message);
    this.#ready = true;
    this.#failures = 0;
    for (const id of this.#unanswered.keys()) this.#write(id);
    this.#listener.opening(message.html);
    this.#listener.state("live", "");
  }

  #settle(reply) {
    if (reply.retry) return setTimeout(() => this.#write(reply.id), 1000);
    forgetUnsent(reply.id);
    this.#unanswered.get(reply.id)?.resolve(reply);
    this.#unanswered.delete(reply.id);
  }
}
