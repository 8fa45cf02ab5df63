#import "book.typ": *
#import "paging.typ": chapters

#show: sheet

// The heading and the stats

#let captioned(caption, body) = block({
  block(width: 100%, height: auto, inset: (bottom: 2mm), below: 1.4mm, stroke: (bottom: 0.6pt + soft), body)
  text(small, eyebrow(fill: soft, caption))
})
#let written(words, size) = text(size, if words == "" { hide("X") } else { shortened(words, 120) })

#let stat(it) = block(width: 100%, radius: 2mm, stroke: 0.9pt + accent, clip: true, breakable: false, {
  set align(center)
  set block(spacing: 0pt)
  block(width: 100%, fill: tint, inset: 2mm, text(11pt, eyebrow(lower(it.label))))
  block(height: 12mm, align(horizon, text(23pt, weight: "bold", it.value)))
  if it.score != none {
    let score = text(small, fill: soft, it.score.label) + h(1fr) + strong(it.score.value)
    block(width: 100%, height: 5.5mm, inset: (x: 2.5mm), stroke: (top: 0.4pt + rule), align(horizon, score))
  }
})

#let top-of-sheet = {
  grid(
    columns: if data.portrait { (1fr, 30mm) } else { 1fr }, column-gutter: 6mm, align: bottom,
    {
      block(below: 5mm, text(12pt, eyebrow(shortened(data.game, 90))))
      let lines = (("Name", text(weight: "bold", written(data.name, 22pt))),)
      if data.playbook != none { lines.push(("Playbook", written(data.playbook, 13pt))) }
      if data.player != none { lines.push(("Player", written(data.player, 13pt))) }
      grid(
        columns: (2fr,) + (1fr,) * (lines.len() - 1), column-gutter: 5mm, align: bottom,
        ..lines.map(pair => captioned(..pair)),
      )
    },
    ..if data.portrait {
      (box(radius: 2mm, clip: true, stroke: 0.6pt + rule, image("picture", width: 30mm, height: 30mm)),)
    },
  )
  if data.about != "" { block(above: 4mm, emph(paragraphs(data.about))) }
  if data.stats.len() > 0 {
    let across = calc.ceil(data.stats.len() / calc.ceil(data.stats.len() / 7))
    block(above: 5mm, grid(columns: (1fr,) * across, gutter: 3mm, ..data.stats.map(stat)))
    if data.stat_rule != "" { block(above: 2.5mm, text(fill: soft, emph(data.stat_rule))) }
  }
}

// Fields

#let tally(it) = box(inset: (right: if it.boxes > 0 { 6mm } else { 2.6mm }), {
  block(below: 1.6mm, text(small, eyebrow(fill: soft, it.label)))
  let side = 7.5mm
  if it.boxes > 0 {
    let boxes = range(it.boxes).map(n => checkbox(n < it.marked, side: 5mm))
    block(inset: (y: 1.25mm), par(leading: 1.2mm, boxes.join(h(1.2mm, weak: true))))
  } else {
    let value = text(14pt, weight: "bold", it.value)
    if it.most != none { value = grid(columns: (1fr, auto, 1fr), value, text(14pt, fill: rule, "/"), it.most) }
    let width = calc.max(if it.most == none { 12mm } else { 22mm }, it.value.len() * 3.2mm + 3mm)
    block(width: width, height: side, radius: 1.5mm, stroke: 0.6pt + soft, align(center + horizon, value))
  }
})

#let row(it) = {
  if it.boxes.len() > 0 { ticked(it.boxes, it.text + h(0.6em, weak: true) + emph(it.note)) } else {
    let is-a-name = it.note + it.more != "" and it.text.len() <= 32
    thing((name: it.text, row: (it.note,), text: it.more), strong-name: is-a-name)
  }
}
#let side-by-side(rows) = block(above: 2.6mm, below: 0pt, choices(rows.map(it => {
  it.boxes.map(checkbox).join(h(0.2em)) + h(0.4em) + it.text
})))

// A list in pieces, so that a long one can go on in the next column. The first piece has its label.
#let list-pieces(it, spare) = {
  let caption = {
    if it.label != "" { text(small, eyebrow(fill: soft, it.label)) + h(0.6em) }
    text(small, fill: soft, emph(it.about))
  }
  let head = if it.label + it.about != "" { block(above: 3mm, below: 0pt, sticky: true, caption) }
  let lines = if it.packed { (side-by-side(it.rows),) } else { it.rows.map(each => ruled(row(each))) }
  lines += (ruled(none),) * calc.ceil(it.room * spare)
  let pieces = if lines.len() > 12 { lines.chunks(4) } else { (lines,) }
  pieces.enumerate().map(((n, piece)) => (if n == 0 { head }) + piece.join())
}

#let section-pieces(it, spare) = {
  let notes = if it.notes.len() > 0 {
    let lines = it.notes.map(each => par(strong(each.text) + h(0.4em) + emph(each.note)))
    block(above: 2.4mm, below: 0pt, text(small, fill: soft, lines.join()))
  }
  let head = {
    if it.label != "" { block(above: 0pt, below: 0pt, sticky: true, inset: (top: 1.5em), title(it.label)) }
    if it.tallies.len() > 0 {
      block(spacing: 0pt, inset: (top: 3mm), par(leading: 2.5mm, it.tallies.map(tally).join()))
    }
    if it.flags.len() == 0 { notes }
  }
  let pieces = it.lists.map(each => list-pieces(each, spare)).flatten()
  if pieces.len() == 0 { pieces = (none,) }
  pieces.first() = head + pieces.first()
  if it.flags.len() > 0 { pieces.first() += side-by-side(it.flags) + notes }
  if it.lists.map(each => each.rows.len()).sum(default: 0) > 8 { pieces } else { (pieces.join(),) }
}

#let in-brief(it) = if it.boxes.len() > 0 { checkbox(it.boxes.first()) + h(0.4em) + it.text } else {
  it.text + h(0.4em) + if it.note == "" { blank-line(9mm) } else { strong(shortened(it.note, 60)) }
}

// Numbers that come first, under no heading, go across the sheet below the stats.
#let sections = data.sections
#if sections.first().label == "" and sections.first().flags.len() == 0 {
  top-of-sheet += block(above: 1mm, section-pieces(sections.remove(0), 1).join())
}
#let fields = sections.map(it => section-pieces(it, int(sys.inputs.spare))).flatten()
#if data.setup.len() > 0 {
  fields.push(block(inset: (top: 1.5em), {
    title("Set-up")
    block(above: 2.6mm, text(small, choices(data.setup.map(in-brief))))
  }))
}

// Making a character, and the moves

#let move-with-fields(it) = move(it, after: if "fields" in it { section-pieces(it.fields, 1).join() })
#let group-pieces(group) = {
  let pieces = group.moves.map(move-with-fields)
  if group.name != "" and data.groups.len() > 1 { pieces.first() = heading(group.name) + pieces.first() }
  pieces
}
#let making = if data.making != none { making-pieces(data.making, to-fill-in: true) } else { () }

#chapters(top-of-sheet, (
  (title: none, pieces: fields, after: mark("fields")),
  (title: banner("Making your character"), pieces: making, after: mark("making")),
  (title: banner("Moves"), pieces: data.groups.map(group-pieces).flatten(), after: none),
  ..data.catalogues.map(it => (title: banner("Catalogue: " + it.name), pieces: catalogue-pieces(it), after: none)),
))
#mark("")
