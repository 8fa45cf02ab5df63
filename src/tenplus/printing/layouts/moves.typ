#import "book.typ": *

#let columns = if size < 10pt { 3 } else { 2 }
#show: sheet.with(columns: columns)

#place(top, scope: "parent", float: true, clearance: 1.3em, block(width: 100%, {
  let result(it) = box(text(fill: accent, weight: "bold", it.band) + h(0.1em) + " " + it.name)
  let key = (box("Roll " + strong(data.dice)), ..data.bands.map(result)).join(h(0.8em, weak: true))
  block(below: 3.5mm, text(24pt, weight: "bold", fill: accent, shortened(data.title, 90)))
  grid(
    columns: (1fr, auto), column-gutter: 2em, align: bottom,
    emph(text(fill: soft, shortened(data.about, 400))), text(calc.min(size, 9.5pt), key),
  )
  block(above: 0.8em, line(length: 100%, stroke: 1.4pt + accent))
}))

#let moves(all) = for it in all { move(it, after: mark(it.name, columns: columns)) }

// In a book, each playbook and catalogue has a heading that can be found by leafing through.
#let chapter(name) = if data.is_a_book {
  show heading: it => block(width: 100%, spacing: 0pt, sticky: true, banner(it.body))
  heading(name)
} else { heading(name) }

#for group in data.groups {
  if data.groups.len() + data.playbooks.len() > 1 { heading(group.name) }
  moves(group.moves)
}

#if data.standing.len() > 0 {
  heading("Standing rules")
  bullets(data.standing)
}

#for playbook in data.playbooks {
  chapter(playbook.name)
  if playbook.about != "" { block(above: 0.8em, emph(paragraphs(playbook.about))) }
  making-pieces(playbook).join()
  for group in playbook.groups {
    block(above: 1.4em, below: 0pt, sticky: true, title(group.name))
    moves(group.moves)
  }
  if playbook.advances.len() > 0 {
    block(above: 1.4em, below: 0.75em, sticky: true, title("Advances"))
    for (words, times) in playbook.advances { block(spacing: 0.55em, ticked((false,) * times, words)) }
  }
}

#for catalogue in data.catalogues {
  chapter("Catalogue: " + catalogue.name)
  catalogue-pieces(catalogue).join()
}

#block(above: 1.5em, {
  if data.house.len() > 0 {
    heading("House rulings")
    set text(small)
    bullets(data.house)
  }
  mark("", columns: columns)
})
