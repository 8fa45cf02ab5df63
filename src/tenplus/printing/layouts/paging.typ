// Two columns of even length. Typst fills one column before it starts the next, which leaves a short text lopsided.

#import "book.typ": margin

#let gutter = 6mm

// How many of these heights fit in the room, from the first on.
#let fitting(heights, room) = {
  let (count, used) = (0, 0pt)
  while count < heights.len() and used + heights.at(count) <= room {
    used += heights.at(count)
    count += 1
  }
  count
}

// Where the left column ends, where the right one does, and the height of the longer.
#let split(heights, room) = {
  let left = fitting(heights, room)
  let end = left + fitting(heights.slice(left), room)
  let longer(at) = calc.max(heights.slice(0, at).sum(default: 0pt), heights.slice(at, end).sum(default: 0pt))
  if end == 0 { return (0, 0, 0pt) }
  left = range(1, end + 1).rev().sorted(key: longer).first()
  (left, end, longer(left))
}

// After the `head`, each chapter's title and then its pieces. No piece is cut, unless one is longer than a side.
#let chapters(head, all) = context {
  let width = page.width - 2 * margin.x
  let side = page.height - margin.top - margin.bottom - 1mm
  let whole(body) = block(width: 100%, spacing: 0pt, body)
  // A piece's own space above it counts only after something else.
  let spaced(piece) = whole(block(height: 0pt, spacing: 0pt) + piece)

  whole(head)
  let used = measure(whole(head), width: width).height
  for chapter in all.filter(it => it.pieces.len() > 0) {
    let pieces = chapter.pieces.map(spaced)
    let heights = pieces.map(it => measure(it, width: (width - gutter) / 2).height)
    let title = whole(chapter.title)
    let title-height = measure(title, width: width).height
    if calc.max(..heights) > side - title-height or used > side {
      title
      columns(2, gutter: gutter, pieces.join() + chapter.after)
      used = side
      continue
    }
    while pieces.len() > 0 {
      let (left, end, height) = split(heights, side - used - title-height)
      // A chapter does not begin with a scrap at the foot of a side.
      let is-a-scrap = end < pieces.len() and used > 0.8 * side
      if end > 0 and not is-a-scrap {
        title
        let (first, second) = (pieces.slice(0, left).join(), pieces.slice(left, end).join())
        whole(grid(columns: (1fr, 1fr), column-gutter: gutter, first, second))
        used += title-height + height
        (pieces, heights) = (pieces.slice(end), heights.slice(end))
        (title, title-height) = (none, 0pt)
      }
      if pieces.len() > 0 {
        pagebreak(weak: true)
        used = 0pt
      }
    }
    chapter.after
  }
}
