// Plain data, as a pack holds it: comparing it, and making ids for it.

const isHolder = (value) => typeof value === "object" && value !== null;
export const isMap = (value) => isHolder(value) && !Array.isArray(value);
export const isEmpty = (value) => (isHolder(value) ? !Object.keys(value).length : [undefined, null, ""].includes(value));

/** An author may call something "constructor", which every object seems to have. */
export const within = (holder, key) => (isHolder(holder) && Object.hasOwn(holder, key) ? holder[key] : undefined);

export const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

const byKey = ([one], [other]) => (one < other ? -1 : 1);
const sorted = (key, value) => (isMap(value) ? Object.fromEntries(Object.entries(value).toSorted(byKey)) : value);
export const sameInAnyOrder = (one, other) => JSON.stringify(one, sorted) === JSON.stringify(other, sorted);

/** Whether an address is `outer`, or lies inside it. */
export const liesIn = (at, outer) => outer.length <= at.length && outer.every((key, n) => String(key) === String(at[n]));

/** Map.groupBy, which older browsers lack. */
export function groupBy(items, keyOf) {
  const groups = new Map();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key).push(item);
  }
  return groups;
}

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
