"""Hard wordings that the tagger was not fitted to, and the requirements that they should give."""

IN_A_LIST = {
    "Hackathon wins are a plus": ["?Hackathon wins"],
    "Welsh (desirable)": ["?Welsh"],
    "Ideally, you have a forklift ticket": ["?A forklift ticket"],
    "Xero is helpful but not required": ["?Xero"],
    "Welding experience, though not essential": ["?Welding experience"],
    "Bachelor's degree required, MBA preferred": ["Bachelor's degree", "?MBA"],
    "Bachelor's degree, Master's preferred": ["Bachelor's degree", "?Master's"],
    "A degree, ideally in law": ["A degree", "?A degree in law"],
    "Two years in sales, preferably in wine": ["Two years in sales", "?Experience in wine"],
    "Experience with a CRM (HubSpot preferred)": ["Experience with a CRM", "?HubSpot"],
    "You must have a CSCS card": ["A CSCS card"],
    "You’ll need a CSCS card": ["A CSCS card"],
    "No degree required": [],
    "A degree is not required": [],
    "No experience necessary, but you must have a driving licence": ["A driving licence"],
    "ORIGAMI": [],
    "Background: you have sold tractors": ["Sold tractors"],
    "Tools: daily use of a lathe": ["Daily use of a lathe"],
    "Welding: 2 years": ["Welding: 2 years"],
    "Fluent Welsh, for our Bangor branch": ["Fluent Welsh"],
    "You know Rhino inside out": ["Rhino"],
}
IN_PROSE = {
    "To be considered, you must hold a pilot licence.": ["A pilot licence"],
    "We are looking for a joiner with four years of experience.": ["Four years of experience"],
    "Latin would be an advantage, and so would Greek.": ["?Latin", "?Greek"],
    "Latin is a plus. So is Greek.": ["?Latin", "?Greek"],
    "Bonus points if you've worked in a museum.": ["?Worked in a museum"],
    "Revit is essential, while Rhino would be beneficial.": ["Revit", "?Rhino"],
    "Candidates with a teaching licence will be given preference.": ["?A teaching licence"],
    "You have to be skilled at thatching, because our roofs are old.": ["Skilled at thatching"],
    "I expect real experience of hedging.": ["Real experience of hedging"],
    "Since we export, you must know Incoterms.": ["Incoterms"],
    "The keeper must be proficient in Morse.": ["Proficient in Morse"],
    "A degree is required, together with two years at sea.": ["A degree", "Two years at sea"],
    "We need a mate with a boat licence who can splice rope.": [
        "A boat licence",
        "Can splice rope",
    ],
    "Essential skills for the job are knitting and Excel.": ["Knitting", "Excel"],
    "The following are preferred but not required: Latin, Greek.": ["?Latin", "?Greek"],
    "Latin is not required, but it would be useful with old deeds.": ["?Latin"],
    "Rigging experience, while not required, is valued.": ["?Rigging experience"],
    "Knowledge of tides would come in handy.": ["?Knowledge of tides"],
    "We will look favourably on experience with kilns.": ["?Experience with kilns"],
    "We would also value, but do not insist on, a degree.": ["?A degree"],
    "Latin is a plus, as is Greek, but neither is essential.": ["?Latin", "?Greek"],
    "Diving experience? Even better.": ["?Diving experience"],
    "A few things would be nice.": [],
    "Housing is available if needed. Two references are required.": [],
    "Successful candidates will be invited to a test.": [],
    "We welcome applications from people with experience of prison.": [],
    "You don't need a degree.": [],
    "Dogs are welcome. Safety is key. You'll get a pension.": [],
    "It's nice, but not essential, if you have experience of kites.": ["?Experience of kites"],
    "You'll have built your own kites.": ["Built your own kites"],
    "Our founders have 20 years of experience in shipping.": [],
    "A cover letter is required. We are an equal opportunity employer.": [],
}
SPLIT = {
    "Strong Rust and Erlang skills": "Strong Rust skills|Strong Erlang skills",
    "Valid IPAF and PASMA certificates": "Valid IPAF certificates|Valid PASMA certificates",
    "C++ and C#": "C++|C#",
    "Both Jira and Confluence": "Jira|Confluence",
    "Knowledge of Git, Docker & Helm": "Knowledge of Git|Knowledge of Docker|Knowledge of Helm",
    "A law degree and 3 years of conveyancing": "A law degree|3 years of conveyancing",
    "Five years of baking, including two as a head baker": (
        "Five years of baking|Two years as a head baker"
    ),
    "Two years with Xero and Sage": "Two years with Xero|Two years with Sage",
    "Experience with Python and Oracle or MySQL": (
        "Experience with Python|Experience with Oracle or MySQL"
    ),
    "Experience fitting and servicing boilers and heat pumps": (
        "Experience fitting and servicing boilers|Experience fitting and servicing heat pumps"
    ),
    "Experience managing budgets and hiring crews": (
        "Experience managing budgets|Experience hiring crews"
    ),
    "Domestic and industrial wiring experience": (
        "Domestic wiring experience|Industrial wiring experience"
    ),
    "Knowledge of state and federal tax law": (
        "Knowledge of state tax law|Knowledge of federal tax law"
    ),
    "Able to read drawings and operate a lathe": "Able to read drawings|Able to operate a lathe",
    "Able to read blueprints and bend conduit": "Able to read blueprints|Able to bend conduit",
    "At home in Vue and Svelte": "At home in Vue|At home in Svelte",
    "You have led a team of five and set a budget": "Led a team of five|Set a budget",
    "Is expert in minutes and in booking travel": "Expert in minutes|Expert in booking travel",
    "Two years of care experience and CPR and BLS certification": (
        "Two years of care experience|CPR certification|BLS certification"
    ),
    "A degree in law and a driving licence": "A degree in law|A driving licence",
    "A nursing degree and registration with the NMC": "A nursing degree|Registration with the NMC",
    "Knowledge of health and safety and first aid": (
        "Knowledge of health and safety|Knowledge of first aid"
    ),
}
WHOLE = [
    "Knowledge of Office, including Word and Visio",
    "Diagnosing and repairing printers",
    "Experience of scaling and root planing",
    "Designed and ran field trials",
    "Experience operating and maintaining tractors",
    "Experience with a child who has autism",
    "Experience with Xero, Sage or MYOB",
    "Knowledge of GDPR and/or CCPA",
    "Experience with design tools such as Figma, Sketch and Penpot",
    "Fluency in one of French, Dutch and German",
    "Knowledge of health and safety",
    "Experience of profit and loss ownership",
    "Airframe and Powerplant certificate",
    "Food and Beverage background",
    "City & Guilds Level 2",
    "Knowledge of the Police and Criminal Evidence Act",
    "A degree in history, politics and economics",
    "A degree or equivalent experience",
    "BSc, MSc or PhD",
    "A degree and two years of auditing, or six years of auditing",
    "Three years of retail, trade or online sales experience",
    "Experience with database design and maintenance",
    "Knowledge of the building code, Parts 4 and 7",
    "Proficiency in Adobe tools (Photoshop, InDesign and Illustrator)",
    "Excellent written and verbal communication skills",
    "A calm, patient and friendly manner",
    "IT support experience",
    "US GAAP",
    "WHO guidelines",
    "Show jumping",
    "Proof of concept work",
]
