// What the browser keeps for one seat at one campaign: drafts, and commands that are not yet answered.
// Each is an item of its own in localStorage, so two tabs never write over each other's.

const PREFIX = "tenplus-kept-1 ";
const MOST_ITEMS = 200; // for all seats together
const MOST_CHARACTERS = 1_000_000;
const LIFETIME = 14 * 24 * 3600 * 1000;

const { campaign, seat } = document.body.dataset;
let isShutOut = false;

/** The browser's storage may be forbidden or full. Then nothing is kept, and `otherwise` is the result. */
function attempt(work, otherwise) {
  try {
    return work();
  } catch {
    return otherwise;
  }
}

/** Oldest first. */
function itemsUnder(prefix) {
  const keys = attempt(() => Object.keys(localStorage), []).filter((key) => key.startsWith(prefix));
  const items = keys.map((key) => {
    const text = localStorage.getItem(key) ?? "";
    return { key, size: text.length, at: 0, ...attempt(() => JSON.parse(text), {}) };
  });
  return items.sort((one, other) => one.at - other.at);
}

function makeRoom() {
  let characters = 0;
  for (const [newer, { key, size, at }] of itemsUnder(PREFIX).reverse().entries()) {
    characters += size;
    if (newer >= MOST_ITEMS || characters > MOST_CHARACTERS || Date.now() - at > LIFETIME) localStorage.removeItem(key);
  }
}

/** One kind of thing that this page's seat keeps. A page with no seat keeps its own. */
export class Kept {
  #prefix;

  constructor(kind, { forWholeBrowser = false } = {}) {
    const whose = forWholeBrowser ? "- -" : `${campaign ?? "-"} ${seat ?? "-"}`;
    this.#prefix = `${PREFIX}${whose} ${kind} `;
  }

  /** Returns whether it was stored. */
  put(name, value) {
    const key = this.#prefix + name;
    const text = JSON.stringify({ at: Date.now(), value });
    if (isShutOut || text.length > MOST_CHARACTERS / 2) {
      this.remove(name);
      return false;
    }
    return attempt(() => {
      const isNew = localStorage.getItem(key) === null;
      localStorage.setItem(key, text);
      if (isNew) makeRoom();
      return true;
    }, false);
  }

  remove(name) {
    attempt(() => localStorage.removeItem(this.#prefix + name));
  }

  /** Each is {name, at, value}, oldest first. */
  all() {
    const items = itemsUnder(this.#prefix).filter(({ value }) => value);
    return items.map(({ key, at, value }) => ({ name: key.slice(this.#prefix.length), at, value }));
  }
}

/** Erases all that any of our scripts has stored about a campaign, once this browser is shut out of it. */
export function forgetCampaign(id) {
  isShutOut = true;
  for (const key of attempt(() => Object.keys(localStorage), [])) {
    if (key.startsWith("tenplus") && key.split(/[^\w-]/).includes(id)) localStorage.removeItem(key);
  }
}

// crypto.randomUUID is missing on pages served over plain HTTP.
export const newId = () =>
  [...crypto.getRandomValues(new Uint8Array(10))].map((byte) => byte.toString(16).padStart(2, "0")).join("");

/** Names this tab, and outlasts a reload of it. */
export const thisTab = attempt(() => (sessionStorage.tenplusTab ??= newId()), "tab");

makeRoom();
