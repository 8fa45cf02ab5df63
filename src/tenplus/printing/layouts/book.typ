// What every printed sheet shares. All of `data` is strings, which Typst sets as they are.

#let data = json(bytes(sys.inputs.data))
#let size = float(sys.inputs.size) * 1pt
// Nothing on a sheet is smaller than 8 pt.
#let small = calc.max(size - 1.5pt, 8pt)
// Between paragraphs. The smallest type is for a sheet that is short of room.
#let gap = if size <= 8pt { 0.52em } else { 0.62em }

// A pale accent would vanish on paper.
#let accent = {
  let (lightness, chroma, hue, ..) = oklch(rgb(data.accent)).components()
  rgb(oklch(calc.min(lightness, 48%), chroma, hue))
}
#let ink = rgb("#1f1b16")
#let soft = rgb("#5b5246")
#let rule = rgb("#b9b0a0")
#let tint = accent.lighten(92%)
#let margin = (x: 13mm, top: 13mm, bottom: 16mm)

#let eyebrow(body, fill: accent) = text(fill: fill, weight: "semibold", tracking: 0.05em, smallcaps(body))

#let shortened(words, most) = {
  let letters = words.replace("\n", " ").clusters()
  if letters.len() > most { letters.slice(0, most).join() + "…" } else { letters.join(default: "") }
}

#let title(words) = block(
  width: 100%, spacing: 0pt, inset: (bottom: 0.35em), stroke: (bottom: 0.6pt + accent),
  text(size * 1.15, eyebrow(words)),
)
#let banner(words) = block(width: 100%, spacing: 0pt, inset: (top: 6mm), sticky: true, block(
  width: 100%, radius: 1mm, fill: tint, inset: 2.2mm, text(size * 1.4, weight: "bold", fill: accent, words),
))

#let sheet(columns: 1, body) = {
  set document(title: data.title, date: none)
  set text(font: "Libertinus Serif", size: size, fill: ink, hyphenate: false)
  set par(leading: if size <= 8pt { 0.4em } else { 0.48em }, spacing: gap)
  set std.columns(gutter: 6mm)
  set page(
    paper: if data.paper == "letter" { "us-letter" } else { "a4" },
    margin: margin,
    columns: columns,
    footer-descent: 3.5mm,
    footer: context text(8pt, fill: soft, grid(
      columns: (1fr, auto),
      gutter: 1.5em,
      {
        if sys.inputs.warning != "" { strong(sys.inputs.warning) + linebreak() }
        emph(shortened(data.credit, 240))
      },
      if counter(page).final().first() > 1 { counter(page).display("1 / 1", both: true) },
    )),
  )
  // Otherwise one endless word would run across the next column.
  show regex("\S{32,}"): word => word.text.clusters().chunks(8).map(array.join).map(box).join()
  show heading.where(level: 1): it => block(width: 100%, above: 1.5em, below: 0.75em, sticky: true, title(it.body))
  show heading.where(level: 2): it => text(size * 1.17, weight: "bold", it.body)
  body
}

// Tells Python how far the text has got, in sides.
#let mark(name, columns: 1) = place(context {
  let at = here().position()
  let column = calc.floor((at.x - margin.x + 3mm) / (page.width - 2 * margin.x + 6mm) * columns)
  let down = calc.clamp((at.y - margin.top) / (page.height - margin.top - margin.bottom), 0.01, 1)
  [#metadata((name: name, page: at.page, sides: at.page - 1 + (column + down) / columns)) <mark>]
})

#let checkbox(ticked, side: 0.8em) = box(
  width: side, height: side, baseline: 0.08em, radius: 1pt, stroke: 0.6pt + soft, inset: 1.5pt,
  if ticked { rect(width: 100%, height: 100%, radius: 0.5pt, fill: accent) },
)

#let paragraphs(words) = for line in words.split("\n") { if line.trim() != "" { par(line) } }

#let bullets(items, marker: text(fill: accent, "•")) = if items.len() > 0 {
  block(spacing: 0.55em, list(
    marker: marker, indent: 0.1em, body-indent: 0.45em, spacing: 0.5em, ..items,
  ))
}

#let blank-line(width) = box(width: width, height: 0.7em, baseline: 0.1em, stroke: (bottom: 0.5pt + soft))

#let ruled(body) = block(
  width: 100%, spacing: 0pt, inset: (top: 2.7mm, bottom: 1.3mm), stroke: (bottom: 0.4pt + rule),
  if body == none { hide("x") } else { body },
)

#let choices(items) = par(leading: 0.75em, items.map(box).join(h(1.1em, weak: true)))

#let ticked(boxes, body) = grid(
  columns: (auto, 1fr), column-gutter: 0.45em, boxes.map(checkbox).join(h(0.2em)), body,
)

#let thing(it, strong-name: true) = {
  let name = it.name.split("___").join(blank-line(6em))
  if strong-name { strong(name) } else { name }
  h(0.6em, weak: true)
  // A number stays on the line of its label.
  let row = it.row.join(", ", default: "").replace(regex(" \\d"), found => "\u{a0}" + found.text.trim())
  text(fill: soft, emph(row))
  if it.text != "" { block(above: 0.5em, text(small, paragraphs(it.text))) }
}

#let move(it, after: none) = block(breakable: it.long, width: 100%, above: 1.15em, below: 0em, {
  let terms = it.terms.join(", ", default: "")
  let terms-fit-aside = it.roll == "" and it.name.len() + terms.len() <= 44
  let aside = if terms-fit-aside { text(small, fill: soft, emph(terms)) } else {
    text(fill: accent, weight: "semibold", it.roll)
  }
  let tick = if "ticked" in it { checkbox(it.ticked) + h(0.45em) }
  block(sticky: true, below: 0.55em, grid(
    columns: (auto, 1fr, auto), align: (left + top, left + top, right + top),
    tick, heading(level: 2, it.name), pad(left: 0.6em, top: 0.1em, aside),
  ))
  if not terms-fit-aside and terms != "" { par(text(small, fill: soft, emph(terms))) }
  if it.trigger != "" { par(emph(it.trigger + if not it.trigger.ends-with(regex("[?!]")) { "…" })) }
  paragraphs(it.text)
  for way in it.ways {
    let (stat, ..rest) = way.split(" ")
    par(hanging-indent: 1em, spacing: 0.5em, text(weight: "semibold", stat + " ") + h(0.1em) + rest.join(" "))
  }
  bullets(it.questions, marker: checkbox(false, side: 0.62em))
  for passage in it.passages {
    let body = {
      paragraphs(passage.text)
      bullets(passage.options)
      if passage.offers.len() > 0 {
        par(text(small, eyebrow(fill: soft, "if it applies")) + h(0.4em) + passage.offers.join(" · "))
      }
    }
    if passage.band == "" { block(spacing: gap + 0.13em, body) } else {
      let width = if passage.band.clusters().len() > 3 { auto } else { 2.1em }
      let label = text(fill: accent, weight: "bold", passage.band) + h(0.15em)
      if passage.goes_on { label = hide(label) }
      block(spacing: gap, grid(columns: (width, 1fr), column-gutter: 0.3em, label, body))
    }
  }
  if it.house.len() > 0 {
    set text(small, fill: soft)
    par(eyebrow(fill: soft, "house") + h(0.4em) + it.house.join(" "))
  }
  after
})

// Something to settle for a new character. One that is `to-fill-in` has boxes to tick, or a line to write on.
#let question(it, to-fill-in) = block(width: 100%, above: 1.1em, below: 0pt, {
  let label = strong(it.label) + if it.how_many != "" { text(fill: soft, emph(" (" + it.how_many + ")")) }
  let is-wordy = it.choices.any(choice => choice.len() > 32)
  let is-one-line = not to-fill-in and not is-wordy
  if not is-one-line { block(below: 0.7em, sticky: true, label) }
  if is-one-line {
    par(label + h(0.5em) + it.choices.join(" · ", default: ""))
  } else if not to-fill-in {
    bullets(it.choices)
  } else if it.choices.len() == 0 {
    v(-0.7em) + ruled(none) + if it.label.ends-with("?") { ruled(none) }
  } else if is-wordy {
    for choice in it.choices { block(spacing: 0.65em, ticked((false,), choice)) }
  } else {
    choices(it.choices.map(choice => checkbox(false) + h(0.35em) + choice))
  }
})

// A playbook's names, looks, starting values, questions and bonds.
#let making-pieces(it, to-fill-in: false) = {
  let listed(label, items) = if items.len() > 0 { ((label: label, choices: items, how_many: ""),) } else { () }
  let stated(label, items) = listed(label, items).map(each => question(each, false))
  let asked(questions) = questions.map(each => question(each, to-fill-in))
  let pieces = stated("Names", it.names) + asked(it.looks)
  if not to-fill-in { pieces += stated("Stats", it.stat_lines) }
  pieces += stated("You start with", it.starts_with) + asked(it.questions)
  if it.bonds.len() > 0 {
    pieces.push(block(above: 1.1em, below: 0pt, {
      block(below: 0.7em, sticky: true, strong("Bonds"))
      let space = if to-fill-in { 1.1em } else { 0.55em }
      for bond in it.bonds { block(spacing: space, bond.split("___").join(blank-line(6em))) }
    }))
  }
  pieces
}

#let listed-thing(it) = {
  block(width: 100%, above: 0.9em, below: 0pt, thing(it))
  if it.moves.len() > 0 {
    set text(small)
    show heading: each => text(weight: "semibold", style: "italic", each.body)
    block(above: 0.55em, below: 0pt, inset: (left: 0.7em), stroke: (left: 0.6pt + rule), it.moves.map(move).join())
  }
}

#let catalogue-pieces(it) = it.groups.map(group => {
  let pieces = group.things.map(listed-thing)
  if group.name != "" {
    pieces.first() = block(above: 1.4em, below: 0.75em, sticky: true, title(group.name)) + pieces.first()
  }
  pieces
}).flatten()
