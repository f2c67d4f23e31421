#let cv = json(bytes(sys.inputs.cv))
#let navy = rgb("#1f3347")
#set document(date: none)
#set page(paper: "a4", margin: (x: 0pt, y: 1.8cm),
  background: place(left, rect(width: 7cm, height: 100%, fill: navy)))
#set text(size: 10.5pt, hyphenate: false)
#show heading: set text(size: 12.5pt)
#show heading: set block(above: 1.6em, below: 0.9em)

#grid(columns: (7cm, 1fr), inset: (x: 0.8cm),
  [
    #set text(fill: white)
    #text(size: 19pt, weight: "bold", cv.name)

    #cv.headline
    = Contact
    #cv.contact.join(linebreak())
    #for (title, items) in cv.lists.filter(pair => pair.first() != "Education") [
      = #title
      #list(..items)
    ]
  ],
  [
    #show heading: set text(fill: navy)
    = Profile
    #cv.summary
    = Experience
    #for job in cv.jobs [
      #strong(job.title) \
      #job.employer · #job.dates
      #list(..job.points)
    ]
    = Education
    #cv.education.join(linebreak())
  ],
)
