"""Facts about English words that matching relies on."""

# Names of tools, languages and credentials that are everyday words too. Very common words need
# not be listed: their frequency gives them away.
EVERYDAY_NAMES = frozenset(
    """access acrobat angular ant apex asana avid beam blackboard blender bootstrap bullhorn
    canvas cat chef concur confluence cucumber cypress dart dash dynamics eclipse electron elixir
    ember epic excel express flask flutter gatsby gong greenhouse guru harvest helm hive
    illustrator indeed intercom inventor jest lean lever lightning looker loom mocha monday
    mosaic nest notion opera outlook outreach packer pals pig playwright polish postman premiere
    presto prism publisher puppet rails ramp react realm relay rhino ruby rust sage salt sap
    scratch sentry shell shiny sketch slack spark sprout square stripe swift toast torch unity
    unreal vault wave workday zoom""".split()
)

# They frame what a requirement asks for, and are no part of it.
FRAMING_WORDS = """
    responsibility experience experienced expertise expert knowledge knowledgeable know skill
    ability able capable capability strong solid proven excellent good great hands working
    professional proficiency proficient familiar familiarity understanding understand background
    demonstrated demonstrable competent competence comfortable comfort confident current valid
    minimum least prior previous recent relevant related similar equivalent comparable use fluency
    fluent practical extensive significant substantial exposure thorough advanced intermediate level
    environment setting role position field industry sector one more well highly effective
    exceptional outstanding superior successful possess required preferred desirable essential like
    eg ie progressive verifiable grasp unrestricted unencumbered standing spent broad wide variety
    various multiple several expect before inside depth adept mastery need much better already
    genuine serious plenty lots ideally spoken paid way around living above practised yourself
    involvement
""".split()

# These frame it only at its start: "a history of", but "art history".
OPENING_WORDS = """
    history record track sound command modern major active total real deep daily basic complete hold
    speak grip eye flair knack feel
""".split()

# They say little by themselves: "cloud platforms", "handling complaints", "Microsoft Excel".
GENERIC_WORDS = """
    tool software platform system suite application package technique method methodology principle
    practice procedure process concept program product solution service technology standard
    requirement function activity task duty area company organization business language microsoft ms
    apache adobe autodesk atlassian performing handling providing preparing conducting running doing
    creating making carrying delivering dealing undertaking instruction complex large small accurate
    detailed busy routine general common regular weekly monthly clear efficient appropriate key core
    full new
""".split()
