// Everything comes in as data, so no text is ever markup.
#let data = json(bytes(sys.inputs.data))
#let (accent, muted, rule) = (rgb("#3f4fb8"), rgb("#5c616b"), 0.4pt + rgb("#cfd2d8"))

#set document(title: data.title)
#set page(paper: "a4", margin: (x: 18mm, y: 20mm), footer: context text(8pt, muted)[
  #let name = data.title.clusters()
  Shortlist · #name.slice(0, calc.min(name.len(), 60)).join()#if name.len() > 60 […]
  #h(1fr) #counter(page).display("1 / 1", both: true)
])
#set text(size: 10pt, hyphenate: false)
#show heading: set text(11.5pt, accent)
#show heading: set block(above: 1.5em, below: 0.7em)
// A word that is longer than its line may break anywhere.
#show regex("\S{30,}"): word => word.text.clusters().map(box).join(h(0pt))

#block(below: 0.9em, text(if data.title.len() > 60 { 15pt } else { 19pt }, strong(data.title)))
#text(muted, data.subtitle)
#if "note" in data { block(text(9pt, muted, emph(data.note))) }

#for part in data.blocks {
  if "charts" in part {
    block(breakable: false, above: 1.5em, grid(
      columns: (1fr,) * part.charts.len(),
      gutter: 6mm,
      ..part.charts.map(chart => [
        #heading(chart.title)
        #image(bytes(chart.svg), format: "svg", width: 100%, alt: chart.title)
      ]),
    ))
  } else if "lines" in part {
    heading(part.title)
    list(..part.lines)
  } else {
    let has-figures = part.widths == none
    let widths = if has-figures { (2,) + (1,) * (part.columns.len() - 1) } else { part.widths }
    // A row stays on one page, unless it is too long for that.
    let cell(words) = table.cell(breakable: words.len() > 600, words)
    block(breakable: not has-figures, above: 1.5em, {
      heading(part.title)
      table(
        columns: widths.map(width => width * 1fr),
        align: (x, y) => if has-figures and x > 0 { right } else { left },
        stroke: (x, y) => (bottom: rule),
        inset: (x: 4pt, y: 4.5pt),
        table.header(..part.columns.map(name => text(9pt, muted, name))),
        ..part.rows.flatten().map(cell),
      )
    })
  }
}
