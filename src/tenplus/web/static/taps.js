// A tap never lands on something that the person has not seen.
//
// A press that follows a tap closely, in time and in place, counts only on a control that was there at the
// first tap, has not moved, and means what it meant. The same control takes no second tap, unless it is made
// for that: a stepper, a text box, or anything marked data-repeat.
//
// A control that news has just brought, moved or changed takes no tap either, as the finger was on its way.
//
// This is a plain script and not a module, so that it runs before a newly loaded page can be tapped.
"use strict";
{
  const PAUSE = 400; // milliseconds from the end of one tap to the start of a separate one
  const REACH = { mouse: 12, finger: 40 }; // how many pixels apart the two halves of a double tap can land
  const DRIFT = 8; // a control that has shifted by more pixels than this has moved
  const CONTROLS = "a, button, input, select, textarea, label, summary, dialog";
  const TEXT_BOXES = "textarea, input:not([type=checkbox], [type=radio], [type=file])";
  const PRESSABLE = "a, button, label, [type=checkbox], [type=radio]";
  const REPEATABLE = `[data-step], [data-repeat], ${TEXT_BOXES}`;
  const ACTION = /^(href|name|aria-label|data-(?!local).*)$/;
  const STORED = "tenplus last tap";

  let last = tapOnPreviousPage(); // {x, y, time, control, seen}
  let press = null; // the one under way, which also has `ignored`

  function tapOnPreviousPage() {
    try {
      const tap = JSON.parse(sessionStorage.getItem(STORED));
      return tap && { ...tap, control: document.documentElement, seen: new Map() };
    } catch {
      return null;
    }
  }

  function tellNextPage() {
    try {
      sessionStorage.setItem(STORED, JSON.stringify(last && { x: last.x, y: last.y, time: last.time }));
    } catch {
      // Without storage, only taps within one page are guarded.
    }
  }

  /** When the finger really moved, however long a busy page took to hear of it. */
  const timeOf = (event) => Date.now() - (performance.now() - event.timeStamp);

  function controlAt(element) {
    const control = element?.closest?.(CONTROLS);
    // A dialog is a control only by its backdrop, which closes it.
    if (!control || (control.matches("dialog") && control !== element)) return null;
    return control.control ?? control;
  }

  /** What pressing a control would do, as text to compare. */
  function meaningOf(control) {
    if (control.matches(`dialog, select, ${TEXT_BOXES}`)) return "";
    const action = [...control.attributes].filter(({ name }) => ACTION.test(name)).map(({ value }) => value);
    // `was` follows a field's value, and changes with each tap on its stepper or its boxes.
    const { was, ...command } = JSON.parse(control.form?.dataset.send ?? "{}");
    return JSON.stringify([control.textContent, control.value, action, command]);
  }

  function controlsAround(x, y, reach) {
    const steps = [-reach, -reach / 2, 0, reach / 2, reach];
    return steps.flatMap((across) => steps.map((down) => controlAt(document.elementFromPoint(x + across, y + down))));
  }

  /** The place and meaning of each control. */
  function snapshot(controls) {
    const seen = new Map();
    for (const control of controls) {
      if (control && !seen.has(control)) seen.set(control, { place: control.getBoundingClientRect(), meaning: meaningOf(control) });
    }
    return seen;
  }

  function isAsSeen(control, seen) {
    const before = seen.get(control);
    if (before?.meaning !== meaningOf(control)) return false;
    const now = control.getBoundingClientRect();
    return Math.hypot(now.x - before.place.x, now.y - before.place.y) <= DRIFT;
  }

  function isSecondHalf({ x, y, time }, reach) {
    return Boolean(last) && Math.abs(time - last.time) < PAUSE && Math.hypot(x - last.x, y - last.y) <= reach;
  }

  function countsAsSecondTap(control) {
    // Two taps on plain text select a word.
    if (!control) return !last.control;
    if (control === last.control) return control.matches(REPEATABLE) && last.seen.get(control).meaning === meaningOf(control);
    return isAsSeen(control, last.seen) && !control.matches("dialog");
  }

  // The spot is also covered, so that what turns up under the pointer does not light up as if it were pressed.
  // Programs that drive a browser see the cover too, and wait for it to go.
  const cover = new CSSStyleSheet();
  document.adoptedStyleSheets.push(cover);
  let uncovering;

  function uncover() {
    clearTimeout(uncovering);
    if (cover.cssRules.length) cover.replaceSync("");
  }

  function coverLastTap() {
    const left = last ? last.time + PAUSE - Date.now() : 0;
    if (left <= 0 || !last.control || last.control.matches(`select, ${REPEATABLE}`)) return uncover();
    clearTimeout(uncovering);
    const side = 2 * REACH.mouse;
    cover.replaceSync(`body::after, dialog[open]::after {
      content: ""; position: fixed; z-index: 99; width: ${side}px; height: ${side}px;
      left: ${last.x - side / 2}px; top: ${last.y - side / 2}px; touch-action: manipulation;
    }`);
    uncovering = setTimeout(uncover, Math.min(left, PAUSE));
  }

  function swallow(event) {
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  function begin(event) {
    const tap = { x: event.clientX, y: event.clientY, time: timeOf(event) };
    const reach = event.pointerType === "mouse" ? REACH.mouse : REACH.finger;
    const control = controlAt(event.target);
    if (isSecondHalf(tap, reach) && !countsAsSecondTap(control)) {
      press = { ...last, ignored: true };
      return event.stopImmediatePropagation();
    }
    press = { ...tap, control, seen: snapshot([control, ...controlsAround(tap.x, tap.y, reach)]) };
  }

  function end(event) {
    if (!press || !event.isTrusted) return;
    const { ignored, ...tap } = press;
    press = null;
    // News can also change a button between the press and the release.
    const control = controlAt(event.target);
    const hasChanged = tap.seen.has(control) && tap.seen.get(control).meaning !== meaningOf(control);
    if (ignored || hasChanged) swallow(event);
    // An ignored tap starts the pause again, so a run of them is one gesture.
    last = { ...tap, time: timeOf(event) };
    coverLastTap();
  }

  let beforeNews = null;

  function noteControls() {
    // What comes straight after a tap is that tap's doing, and the pause after it is guard enough.
    const isExpected = last?.control && Date.now() - last.time < PAUSE;
    beforeNews = isExpected ? null : snapshot(controlsInView());
  }

  function controlsInView() {
    return [...document.querySelectorAll(PRESSABLE)].filter((control) => {
      const { top, bottom, width } = control.getBoundingClientRect();
      return width > 0 && bottom > 0 && top < innerHeight;
    });
  }

  const numbedBy = new WeakMap(); // the latest news to have changed each control

  function numbUnseenControls() {
    if (!beforeNews) return;
    const news = beforeNews;
    const unseen = controlsInView().filter((control) => !isAsSeen(control, news));
    for (const control of unseen) {
      control.dataset.localUnseen = "";
      numbedBy.set(control, news);
    }
    setTimeout(() => {
      for (const control of unseen) if (numbedBy.get(control) === news) delete control.dataset.localUnseen;
    }, PAUSE);
  }

  function forget() {
    press = last = null;
    uncover();
  }

  addEventListener("pointerdown", begin, true);
  // This one would move the focus, or open a list.
  addEventListener("mousedown", (event) => press?.ignored && swallow(event), true);
  addEventListener("click", end, true);
  addEventListener("pointercancel", forget, true);
  addEventListener("keydown", forget, true);
  addEventListener("before-news", noteControls);
  addEventListener("after-news", numbUnseenControls);
  addEventListener("pagehide", tellNextPage);
  coverLastTap();
}
