// The note editor. The browser keeps a draft until it is saved, and the server merges it with anyone else's.

import { confirmed } from "./confirm.js";
import { complaint, request } from "./request.js";

const $ = (id) => document.getElementById(id);
const form = $("editor");
const { title, text, readers } = form.elements;
const { campaign } = $("leaf").dataset;
const { note, seat, longest, largest } = form.dataset;
const api = `/api/v1/campaigns/${campaign}`;
const home = `/c/${campaign}/notes`;
const key = `tenplus-draft-1:${campaign}:${seat}:${note || form.querySelector("[name=readers][checked]").value}`;
const PICTURE = /!\[([^\]\n]*)\]\(picture:([\w-]+)\)/g;

const isPrivate = () => readers.value === "me";
let begun = {
  id: crypto.getRandomValues(new BigUint64Array(1))[0].toString(36),
  old_title: title.defaultValue,
  old_text: text.defaultValue,
  old_private: form.querySelector("[name=readers][checked]").value === "me",
};
let lastKept = null; // what this tab last read from storage or put there
let uploads = Promise.resolve();
let stored = true;

const changed = () => title.value !== begun.old_title || text.value !== begun.old_text;
const draft = () => ({ ...begun, note: note || null, title: title.value, text: text.value, private: isPrivate() });

function keep(wanted = changed()) {
  try {
    if (wanted) {
      lastKept = JSON.stringify(draft());
      localStorage.setItem(key, lastKept);
    } else if (localStorage.getItem(key) === lastKept) {
      localStorage.removeItem(key); // otherwise it is another tab's draft
    }
  } catch {
    stored = !wanted; // storage is full or forbidden, so leaving the page has to ask
  }
}

function restore() {
  let kept;
  try {
    lastKept = localStorage.getItem(key);
    kept = JSON.parse(lastKept);
  } catch {}
  if (!kept) return;
  begun = { id: kept.id, old_title: kept.old_title, old_text: kept.old_text, old_private: kept.old_private ?? null };
  [title.value, text.value] = [kept.title, kept.text];
  if (kept.private !== null) readers.value = kept.private ? "me" : "table";
  if (isPrivate()) $("only-me").hidden = false;
  $("restored").hidden = false;
}

async function attempt(work) {
  form.querySelector(".error")?.remove();
  try {
    await work();
  } catch (error) {
    form.append(complaint(error.message));
    form.lastElementChild.scrollIntoView({ block: "nearest" });
  }
}

function showPictures() {
  const pictures = [...text.value.matchAll(PICTURE)];
  if ($("pictures").dataset.shown === pictures.join()) return;
  $("pictures").dataset.shown = pictures.join();
  $("pictures").replaceChildren(...pictures.map(([written, alt, picture]) => {
    const item = $("thumbnail").content.cloneNode(true);
    Object.assign(item.querySelector("img"), { src: `${api}/pictures/${picture}`, alt });
    item.querySelector("button").ariaLabel = `Delete the picture ${alt}`;
    item.querySelector("button").onclick = () => attempt(async () => {
      if (!(await confirmed("Erase this picture from the campaign for good?"))) return;
      await request(`${api}/commands`, { type: "delete-picture", picture }).catch((error) => {
        if (error.status !== 404) throw error;
      });
      text.value = text.value.replaceAll(written, "");
      edited();
    });
    return item;
  }));
}

async function preview() {
  if (!$("preview").hidden) $("preview").innerHTML = await (await request(`${home}/preview`, draft())).text();
}

let previewing;
function edited() {
  keep();
  showPictures();
  clearTimeout(previewing);
  previewing = setTimeout(() => preview().catch(() => {}), 400);
}

function addPictures(files) {
  uploads = uploads.then(() => attempt(async () => {
    for (const file of files) {
      if (file.size > largest) throw new Error(`${file.name} is too large: a picture can be at most ${largest / 2 ** 20} MB.`);
      $("progress").textContent = `Adding ${file.name}…`;
      const { id } = await (await request(`${api}/pictures`, file)).json();
      const alt = file.name.replace(/\.\w+$/, "").replace(/[[\]\\`<]/g, "");
      text.setRangeText(`\n![${alt}](picture:${id})\n`, text.selectionEnd, text.selectionEnd, "end");
      edited();
    }
  })).then(() => ($("progress").textContent = ""));
}

form.addEventListener("input", edited);
$("picture").addEventListener("change", ({ target }) => {
  addPictures([...target.files]);
  target.value = "";
});
for (const name of ["paste", "drop"]) {
  text.addEventListener(name, (event) => {
    const data = event.clipboardData ?? event.dataTransfer;
    // A word processor puts a picture of the copied text beside the text itself.
    if (!data.files.length || (data.types.includes("text/html") && data.getData("text/plain"))) return;
    event.preventDefault();
    addPictures([...data.files]);
  });
}

$("show-preview").addEventListener("click", ({ target }) => {
  $("preview").hidden = !$("preview").hidden;
  target.ariaExpanded = !$("preview").hidden;
  attempt(preview);
});

$("discard").addEventListener("click", async () => {
  if (changed() && !(await confirmed("Throw away your changes?"))) return;
  keep(false);
  location.assign(note ? `${home}?note=${encodeURIComponent(note)}` : home);
});
$("delete").addEventListener("submit", () => keep(false));

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (form.ariaBusy) return;
  form.ariaBusy = "true";
  await uploads;
  text.readOnly = title.readOnly = true;
  await attempt(async () => {
    if (text.value.length > longest) throw new Error(`A note holds ${Number(longest).toLocaleString("en")} characters. Move some to another.`);
    const saved = await (await request(`${home}/save`, draft())).json();
    keep(false);
    location.replace(`${home}?note=${saved.note}${saved.rescued ? "&saved=rescued" : saved.merged ? "&saved=merged" : ""}`);
  });
  text.readOnly = title.readOnly = false;
  form.ariaBusy = null;
});

addEventListener("beforeunload", (event) => stored || event.preventDefault());
restore();
showPictures();
