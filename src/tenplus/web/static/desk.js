// What the library's pages share: building elements, calling the server, and not losing work.

import { newId } from "./kept.js";
import { forgetDraftsIn } from "./typed.js";

export const byId = (id) => document.getElementById(id);

/** An element. Keys that start with "on" are listeners; false, null and undefined are left out. */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value === true || typeof value === "string" || typeof value === "number") element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...children.flat(Infinity).filter(Boolean));
  return element;
}

export const UNREACHABLE = "The server cannot be reached. What you wrote is still here: try again in a moment.";

/** The answer as JSON or as text. Throws an Error whose message is for the reader, with any `status`. A retry has the same `id`. */
export async function call(method, url, body, id = newId()) {
  const headers = { accept: "application/json", "idempotency-key": id };
  if (!(body instanceof FormData)) {
    headers["content-type"] = "application/json";
    body &&= JSON.stringify(body);
  }
  const response = await fetch(url, { method, headers, body }).catch(() => {
    throw new Error(UNREACHABLE);
  });
  const isJson = response.status !== 204 && response.headers.get("content-type")?.includes("json");
  const answer = await (isJson ? response.json() : response.text());
  if (!response.ok) throw Object.assign(new Error(answer.reason ?? UNREACHABLE), { status: response.status });
  return answer;
}

/** Runs an action once at a time, and shows why it failed. */
export async function attempt(control, action, notice = byId("problem")) {
  if (control.ariaBusy) return;
  control.ariaBusy = "true";
  notice.textContent = "";
  try {
    await action();
  } catch (error) {
    notice.textContent = error.message;
  } finally {
    control.ariaBusy = null;
  }
}

/** Asks after a pause in typing, one question at a time, and shows only an answer that is still current. */
export function whenSettled(ask, show, fail, pause = 350) {
  let timer, version = 0, asking = false;
  async function run() {
    if (asking) return;
    const asked = version;
    asking = true;
    const tell = await ask().then((answer) => () => show(answer), (error) => () => fail(error));
    asking = false;
    if (asked === version) tell();
    else run();
  }
  return () => {
    version += 1;
    clearTimeout(timer);
    timer = setTimeout(run, pause);
  };
}

/** Warns before unsaved work is left behind. Returns a way to leave without the warning. */
export function guard(isUnsaved) {
  const warn = (event) => isUnsaved() && event.preventDefault();
  addEventListener("beforeunload", warn);
  return (address) => {
    removeEventListener("beforeunload", warn);
    forgetDraftsIn(document);
    location.assign(address);
  };
}
