// The library's plain pages: buttons that make one call, and a new version's questions.

import { confirmed } from "./confirm.js";
import { attempt, call } from "./desk.js";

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
