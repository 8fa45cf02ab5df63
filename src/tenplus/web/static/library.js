// The library's plain pages: buttons that make one call, and a new version's questions.

import { confirmed } from "./confirm.js";
import { attempt, byId, call, whenSettled } from "./desk.js";
import { morphChildren, parse } from "./patch.js";

document.addEventListener("click", async ({ target }) => {
  const button = target.closest("[data-call]");
  if (!button) return;
  const { call: request, body, sure, then } = button.dataset;
  if (!sure || (await confirmed(sure))) {
    attempt(button, async () => {
      await call(...request.split(" "), body && JSON.parse(body));
      if (then) location.assign(then);
      else location.reload();
    });
  }
});

const next = byId("next-version");
if (next) {
  const home = `/games/${next.dataset.game}`;
  const given = () => ({ answers: Object.fromEntries(new FormData(next)) });
  const show = (html) => {
    byId("problem").textContent = "";
    morphChildren(byId("next-parts"), parse(html));
  };
  const fail = (error) => (byId("problem").textContent = error.message);
  next.addEventListener("change", whenSettled(() => call("POST", `${home}/parts/next`, given()), show, fail, 0));
  next.addEventListener("submit", (event) => {
    event.preventDefault();
    attempt(next, async () => {
      await call("POST", `/api/v1${home}/next`, given());
      location.assign(home);
    });
  });
}
