// Presses, typing and chosen files that come before a page's scripts take effect once those have arrived.
//
// On a slow link a page shows long before its modules run. Left alone, a chosen file would go unheard, and
// Save would reload the page and lose the edit. So such events are held here, and sent again in their order.
//
// This is a plain script and not a module, so that it runs before anything is shown.
"use strict";
{
  // A plain link needs no script, and a box or a list tells of its change by an event of its own.
  const BUTTONS = "button, a[data-confirm]";
  const loading = new AbortController();
  let held = []; // {type, target, repeat}

  /** Someone who gets no answer presses again, so each control is heard once. */
  function hold(event, target, repeat) {
    event.stopImmediatePropagation();
    held = held.filter((earlier) => earlier.target !== target || earlier.type !== event.type);
    held.push({ type: event.type, target, repeat });
  }

  function holdChange(event) {
    const { target, type, bubbles } = event;
    hold(event, target, () => target.dispatchEvent(new Event(type, { bubbles })));
  }

  function answersIn(form) {
    const fields = [...(form?.elements ?? [])].filter(({ name }) => name);
    return JSON.stringify(fields.map(({ value, checked }) => [value, checked]));
  }

  /** A form is not sent if it has changed since the press, as when a draft has come back into it. */
  function holdPress(event, target, form, press) {
    event.preventDefault();
    const seen = answersIn(form);
    target.dataset.localHeld = "";
    hold(event, target, () => {
      delete target.dataset.localHeld;
      if (answersIn(form) === seen) press();
    });
  }

  function holdClick(event) {
    const button = event.target.closest(BUTTONS);
    if (button) holdPress(event, button, button.form, () => button.click());
  }

  function holdSubmit(event) {
    const { target: form, submitter } = event;
    holdPress(event, form, form, () => form.requestSubmit(submitter));
  }

  const holders = { input: holdChange, change: holdChange, toggle: holdChange, click: holdClick, submit: holdSubmit };
  for (const [type, holder] of Object.entries(holders)) {
    addEventListener(type, holder, { capture: true, signal: loading.signal });
  }

  // Every module has run by now, as far as its first `await`.
  addEventListener("DOMContentLoaded", () => {
    loading.abort();
    for (const { repeat } of held) repeat();
  });
}
