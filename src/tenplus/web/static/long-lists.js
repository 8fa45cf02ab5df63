// Searching a question's choices, when there are too many to look through.

import { folded } from "./folding.js";

function narrow(box) {
  const words = folded(box.value).split(/\s+/).filter(Boolean);
  for (const choice of box.closest(".long-list").querySelectorAll("[data-choice]")) {
    const text = folded(choice.textContent);
    // What is ticked stays in sight, since it will be sent.
    choice.hidden = !choice.querySelector(":checked") && !words.every((word) => text.includes(word));
  }
}

// A search is no answer, so the form around it hears nothing of it.
for (const type of ["input", "change", "keydown"]) {
  const heard = (event) => {
    if (!event.target.matches?.("[data-narrows]") || (type === "keydown" && event.key !== "Enter")) return;
    event.stopPropagation();
    event.preventDefault();
    narrow(event.target);
  };
  document.addEventListener(type, heard, { capture: true });
}
