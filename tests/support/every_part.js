// Run in the editor's page. Draws each part of the game in a form of its own, and puts each formula through its builder.
// Resolves with the `faults` found, and with each formula as it was before and after: {conditions, sums}.
// `more` has further formulas of both sorts to try.
async (more) => {
  const { call } = await import("/static/desk.js");
  const { buildCondition } = await import("/static/editor/conditions.js");
  const { PartForm } = await import("/static/editor/form.js");
  const { buildSum } = await import("/static/editor/sums.js");

  const home = location.pathname.replace(/edit$/, "editor");
  const shapes = await call("GET", "/editor/shapes");
  const found = { faults: [], conditions: [], sums: [] };
  const everyRow = (rows) => rows.flatMap((row) => [row, ...everyRow(row.rows)]);
  const valueAt = (value, at) => at.reduce((outer, key) => outer?.[key], value);
  const leaves = (value, at = []) =>
    value && typeof value === "object" ? Object.keys(value).flatMap((key) => leaves(value[key], [...at, key])) : [at];

  /** Returns the spots that have a control, with all that the part holds unfolded. */
  function drawn(opened) {
    const form = new PartForm(document.createElement("div"), { shapes, onChange() {} });
    const spots = new Map();
    form.focusable = (spot, element, role) => {
      if (role !== "menu") spots.set(spot.at.join("/"), spot);
      return element;
    };
    form.show(opened);
    form.revealed.has = (path) => valueAt(form.value, JSON.parse(path)) !== undefined;
    form.redraw();
    if (/undefined|\[object/.test(form.container.textContent)) found.faults.push(`${opened.id} shows a script's value`);
    if (JSON.stringify(form.value) !== JSON.stringify(opened.value)) found.faults.push(`${opened.id} is changed`);
    return spots;
  }

  async function openThenDone(build, spot, source) {
    const holding = Object.create(spot, { value: { value: source } });
    const building = build(holding, "");
    document.querySelector("dialog[open] form").dispatchEvent(new Event("submit"));
    return [source, (await building).value ?? spot.rule.default];
  }

  async function tryBuilder(spot) {
    const isCondition = spot.rule.wants === "condition";
    if (!isCondition && !/^(number|signed|bonus|like\.)/.test(spot.rule.wants)) return;
    const [sort, build] = isCondition ? ["conditions", buildCondition] : ["sums", buildSum];
    for (const source of [spot.value, ...more[sort].splice(0)]) found[sort].push(await openThenDone(build, spot, source));
  }

  const { groups } = await call("GET", `${home}/outline`);
  for (const { id } of everyRow(groups).filter((row) => row.id)) {
    const opened = await call("GET", `${home}/part?${new URLSearchParams({ id })}`);
    const spots = drawn(opened);
    for (const at of leaves(opened.value)) {
      // A list of ids has one control for all of them. A `source` is the importer's, and `reroll` is its whole sentence.
      const isInAList = Array.isArray(valueAt(opened.value, at.slice(0, -1)));
      const isReached = spots.has(at.join("/")) || (isInAList && spots.has(at.slice(0, -1).join("/")));
      if (!isReached && !["source", "reroll"].includes(at.at(-1))) found.faults.push(`${id} has no control for ${at.join("/")}`);
    }
    for (const spot of spots.values()) {
      if (spot.shape.kind === "expression" && spot.value !== undefined) await tryBuilder(spot);
    }
  }
  return found;
};
