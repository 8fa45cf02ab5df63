// Plain data, as a pack holds it: comparing it, and making ids for it.

export const isMap = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
export const isEmpty = (value) => value === undefined || value === null || value === "" || (typeof value === "object" && !Object.keys(value).length);

/** An author may call something "constructor", which every object seems to have. */
export const within = (holder, key) => (typeof holder === "object" && holder !== null && Object.hasOwn(holder, key) ? holder[key] : undefined);

export const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

const sorted = (key, value) => (isMap(value) ? Object.fromEntries(Object.entries(value).toSorted(([one], [other]) => (one < other ? -1 : 1))) : value);
export const sameInAnyOrder = (one, other) => JSON.stringify(one, sorted) === JSON.stringify(other, sorted);

/** A text box's content, as a number if it is one. Any dash is a minus. */
export function numberOrText(text) {
  const plain = text.trim().replace(/^[−–—]/, "-");
  return /^[-+]?\d{1,6}$/.test(plain) ? Number(plain) : text.trim();
}

export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);
export const titled = (id) => capital(String(id).replace(/[-_]/g, " "));
export const withArticle = (noun) => `${/^(?:[aeiou]|NPC)/.test(noun) ? "an" : "a"} ${noun}`;
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** Text, as an expression writes it. */
export const quoted = (text) => (text.includes("'") ? `"${text.replaceAll('"', "")}"` : `'${text}'`);
export const unquoted = (source) => String(source).match(/^(['"])((?:(?!\1).)*)\1$/)?.[2];

const LONGEST_ID = 5; // words

/** An id for something with this label. A `name` is for expressions to read, so it has no hyphens. */
export function idFor(label, spelling, isTaken, fallback = "new") {
  const joiner = spelling === "name" ? "_" : "-";
  const words = label.normalize("NFKD").replace(/[\p{M}'’]/gu, "").toLowerCase().match(/[\p{L}\p{Nd}]+/gu) ?? [];
  if (!words.length || /^\p{Nd}/u.test(words[0])) words.unshift(...fallback.toLowerCase().split(" "));
  const stem = words.slice(0, LONGEST_ID).join(joiner).slice(0, 50);
  let id = stem;
  for (let n = 2; isTaken(id); n += 1) id = `${stem}${joiner}${n}`;
  return id;
}
