// A CV or a cover letter. layout.py describes the data.
#let data = json(bytes(sys.inputs.data))
#let (accent, ink, muted) = data.colours.map(rgb)

#set document(title: data.name, author: data.name)
#set page(
  paper: data.paper,
  margin: if data.letter { (x: 25mm, y: 24mm) } else { (x: 19mm, y: 17mm) },
)
// Ligatures, hyphenation and a break within "full-stack" all hide words from a keyword search.
#set text(
  font: "Libertinus Serif",
  size: if data.letter { 11.5pt } else { 11pt },
  fill: ink,
  ligatures: false,
  hyphenate: false,
)
#let whole(words) = {
  show regex("\S+[-/–]\S+"): word => if word.text.len() < 60 { box(word) } else { word }
  words
}
#set par(leading: if data.letter { 0.68em } else { 0.56em })
#show heading: set text(size: 11pt, weight: "regular")
#show heading: it => it.body

#let run((words, bold, italic, _, target)) = {
  let shown = whole(words)
  if bold { shown = strong(shown) }
  if italic { shown = emph(shown) }
  if target == none { shown } else { link(target, text(fill: accent, shown)) }
}
#let runs(line) = line.map(run).join()
#let body(one) = one.lines.map(runs).join(linebreak())

// A long name shrinks to stay on one line, where CV parsers look for it.
#let name(one) = block(below: 10pt, layout(room => {
  let size = 26pt * calc.min(1, 0.98 * room.width / measure(text(26pt, body(one))).width)
  heading(level: 1, text(calc.max(size, 15pt), accent, body(one)))
}))

#let headline(one) = block(above: 10pt, below: 8pt, text(13pt, body(one)))

#let contact(one) = block(above: 9pt, below: if data.letter { 30pt } else { 14pt }, {
  set text(10pt, muted)
  one.lines.map(item => box(runs(item))).join([#h(2pt)~|#h(2pt) ])
  if data.letter { block(above: 12pt, line(length: 100%, stroke: 0.6pt + accent)) }
})

#let section(one) = block(
  above: 17pt,
  below: 8pt,
  width: 100%,
  sticky: true,
  inset: (bottom: 4.5pt),
  stroke: (bottom: 0.5pt + accent.lighten(45%)),
  heading(level: 2, text(13pt, accent, weight: "bold", body(one))),
)

#let entry(one, above) = block(
  above: if above == "section" { 8pt } else { 12.5pt },
  below: 7pt,
  sticky: true,
  layout(room => {
    let title = heading(level: 3, strong(body(one)))
    let place = if one.place != "" { text(muted)[#h(2pt)~|#h(2pt) #box(one.place)] }
    let dates = text(muted, one.dates)
    // A heading that wraps beside its dates is misread by CV parsers, so a long one stands alone.
    if one.dates == "" or measure(title + place + dates).width + 24pt < room.width {
      grid(columns: (1fr, auto), title + place, dates)
    } else {
      block(below: 6.5pt, title)
      block(above: 6.5pt, dates + place)
    }
  }),
)

#let item(one) = block(
  above: 6.8pt,
  below: 6.8pt,
  breakable: false,
  list(
    marker: text(accent, one.marker),
    indent: 2pt + one.depth * 12pt,
    body-indent: 6pt,
    body(one),
  ),
)

#let prose(one) = block(spacing: if data.letter { 15pt } else { 7.5pt }, par(body(one)))

#let roles = (name: name, headline: headline, contact: contact, section: section, item: item, text: prose)
#for (index, one) in data.paragraphs.enumerate() {
  if one.role == "entry" {
    entry(one, data.paragraphs.at(index - 1).role)
  } else {
    roles.at(one.role)(one)
  }
}
