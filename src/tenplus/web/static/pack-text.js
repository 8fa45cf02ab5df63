// Editing a library game's YAML.

import { attempt, byId, call, guard, whenSettled } from "./desk.js";
import { showMistakes, showVerdict, yaml } from "./yaml-editor.js";

const form = byId("pack-text");
const home = `/games/${form.dataset.game}`;
// A draft brings the version that it began from, so it cannot be saved over later changes.
form.dataset.localSeen ??= form.dataset.was;
const leave = guard(() => yaml.value !== yaml.defaultValue);

const ask = () => call("POST", "/api/v1/packs/check", { text: yaml.value });
function show({ mistakes, moves, warnings }) {
  if (mistakes.length) showMistakes(mistakes);
  else if (warnings.length) showVerdict(`It can be played, but look at ${warnings.length === 1 ? "this" : "these"}.`, "weak", warnings);
  else showVerdict(`No mistakes. ${moves} ${moves === 1 ? "move" : "moves"}, ready to play.`, "strong");
}
const check = whenSettled(ask, show, (error) => showVerdict(error.message, "miss"));

yaml.addEventListener("input", check);
check();

// The whole form is busy meanwhile, so that Save cannot send the text that the file is about to replace.
byId("pack-file").addEventListener("change", ({ target }) => attempt(form, async () => {
  if (!target.files.length) return;
  try {
    const files = new FormData();
    for (const file of target.files) {
      if (file.size > target.dataset.most) throw new Error(`${file.name} is too large to be a pack.`);
      files.append("files", file);
    }
    yaml.value = (await call("POST", "/api/v1/packs/join", files)).text;
  } finally {
    target.value = ""; // so that the same file can be chosen again after its next edit
  }
  yaml.dispatchEvent(new Event("input", { bubbles: true }));
}));

form.addEventListener("submit", (event) => {
  event.preventDefault();
  attempt(form, async () => {
    const checked = await ask();
    show(checked);
    if (checked.mistakes.length) throw new Error("Not saved: mend the mistakes first.");
    await call("PUT", `/api/v1${home}/text`, { text: yaml.value, was: form.dataset.localSeen });
    leave(home);
  });
});
