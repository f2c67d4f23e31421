#let cv = json(bytes(sys.inputs.cv))
#set document(date: none)
#set page(paper: "us-letter", margin: 2.2cm)
#set text(size: 11pt, hyphenate: false)
#show heading: it => block(above: 1.5em, below: 0.9em, width: 100%, inset: (bottom: 4pt),
  stroke: (bottom: 0.5pt), text(size: 11.5pt, upper(it.body)))

#align(center)[
  #text(size: 22pt, weight: "bold", cv.name) \
  #text(size: 13pt, cv.headline) \
  #cv.contact.join("  |  ")
]
= Summary
#cv.summary
= Professional experience
#for job in cv.jobs [
  #strong(job.title) #h(1fr) #job.dates \
  #emph(job.employer)
  #list(..job.points)
]
#for (title, items) in cv.lists [
  = #title
  #if title == "Skills" { items.join(", ") } else { items.join(linebreak()) }
]

#text(fill: white, size: 8pt, cv.at("hidden", default: ""))
