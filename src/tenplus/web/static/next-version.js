// A new version's questions. One answer can change what else there is to ask.

import { attempt, byId, call, whenSettled } from "./desk.js";
import { morphChildren, parse } from "./patch.js";

const form = byId("next-version");
const home = `/games/${form.dataset.game}`;
const next = `next?seen=${form.dataset.seen}`;
const given = () => ({ answers: Object.fromEntries(new FormData(form)) });

function show(html) {
  byId("problem").textContent = "";
  morphChildren(byId("next-parts"), parse(html));
}

const fail = (error) => (byId("problem").textContent = error.message);
form.addEventListener("change", whenSettled(() => call("POST", `${home}/parts/${next}`, given()), show, fail, 0));

form.addEventListener("submit", (event) => {
  event.preventDefault();
  attempt(form, async () => {
    await call("POST", `/api/v1${home}/${next}`, given());
    location.replace(home);
  });
});

byId("discard").addEventListener("click", () =>
  attempt(form, async () => {
    await call("DELETE", `/api/v1${home}/${next}`);
    location.replace(home);
  }));
