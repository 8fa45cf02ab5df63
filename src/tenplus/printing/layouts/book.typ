// What every printed sheet shares. All of `data` is strings, which Typst sets as they are.

#let data = json(bytes(sys.inputs.data))
#let size = float(sys.inputs.size) * 1pt
// Nothing on a sheet is smaller than 8 pt.
#let small = calc.max(size - 1.5pt, 8pt)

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

#let sheet(columns: 1, body) = {
  set document(title: data.title, date: none)
  set text(font: "Libertinus Serif", size: size, fill: ink, hyphenate: false)
  set par(leading: 0.48em, spacing: 0.62em)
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
  show heading.where(level: 1): title => block(
    width: 100%, above: 1.5em, below: 0.75em, inset: (bottom: 0.35em), sticky: true,
    stroke: (bottom: 0.6pt + accent),
    text(size * 1.15, eyebrow(title.body)),
  )
  show heading.where(level: 2): title => text(size * 1.17, weight: "bold", title.body)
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

#let move(it, after: none) = block(breakable: it.long, width: 100%, above: 1.25em, below: 0em, {
  let aside = (text(fill: accent, weight: "semibold", it.roll), emph(text(small, fill: soft, it.note)))
  let asides = aside.zip((it.roll, it.note)).filter(pair => pair.last() != "").map(array.first)
  let tick = if "ticked" in it { checkbox(it.ticked) + h(0.45em) }
  block(sticky: true, below: 0.55em, grid(
    columns: (auto, 1fr, auto), align: (left + top, left + top, right + top),
    tick, heading(level: 2, it.name), pad(left: 0.6em, top: 0.1em, asides.join(linebreak())),
  ))
  if it.trigger != "" { par(emph(it.trigger + if not it.trigger.ends-with(regex("[?!]")) { "…" })) }
  paragraphs(it.text)
  for way in it.ways {
    let (stat, ..rest) = way.split(" ")
    par(hanging-indent: 1em, spacing: 0.5em, text(weight: "semibold", stat + " ") + h(0.1em) + rest.join(" "))
  }
  bullets(it.questions, marker: checkbox(false, side: 0.62em))
  for passage in it.passages {
    let body = { paragraphs(passage.text); bullets(passage.options) }
    if passage.band == "" { block(spacing: 0.75em, body) } else {
      let width = if passage.band.clusters().len() > 3 { auto } else { 2.1em }
      let label = text(fill: accent, weight: "bold", passage.band) + h(0.15em)
      block(spacing: 0.62em, grid(columns: (width, 1fr), column-gutter: 0.3em, label, body))
    }
  }
  if it.house.len() > 0 {
    set text(small, fill: soft)
    par(eyebrow(fill: soft, "house") + h(0.4em) + it.house.join(" "))
  }
  after
})
