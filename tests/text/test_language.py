import pytest

from shortlist.text.language import detect_language


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("Python, SQL, Excel, payroll", "en"),
        ("Ana de la Cruz\nLa Paz\nNurse, Hospital de los Andes\nTriage, wound care", "en"),
        ("王明\nBuyer at Larch Foods, in charge of tenders and supplier audits", "en"),
        ("Leitung der Buchhaltung und Erstellung von Abschlüssen für die Gruppe", "de"),
        ("Gestion de la paie et des contrats pour les filiales du groupe", "fr"),
        ("Gestión de nóminas y contratos para las filiales del grupo en Madrid", "es"),
        ("Dezvoltare de aplicații în Java și testare pentru clienți din Europa", "ro"),
        ("Ведение бухгалтерского учёта в Excel", "ru"),
        ("负责采购和供应商管理 Excel SQL", "zh"),
        ("経理を担当しました", "ja"),
        (
            "Buyer\n\nElvárások\n- SAP ismerete\n- Beszerzési tapasztalat\n\n"
            "Előnyt jelent\n- C1 angol nyelvtudás\n",
            "hu",
        ),
        (
            "Comprador\nRequisitos\n- Experiencia con SAP\n- Inglés avanzado\n"
            "Se valorará\n- Carné de conducir",
            "es",
        ),
        (
            "Acheteur\nProfil recherché\n- Maîtrise de SAP\n- Anglais courant\nAtouts\n- Permis B",
            "fr",
        ),
        (
            "Einkäufer\nAnforderungen\n- SAP-Kenntnisse\n- Erfahrung im Einkauf\n"
            "Von Vorteil\n- Englisch C1",
            "de",
        ),
        (
            "Comprador\nRequisitos\n- Experiência com SAP\n- Inglês avançado\n"
            "Diferenciais\n- Carta de condução",
            "pt",
        ),
        (
            "Buyer\nRequisiti\n- Conoscenza di SAP\n- Esperienza negli acquisti\n"
            "Costituisce titolo preferenziale\n- Inglese C1",
            "it",
        ),
        (
            "Inkoper\nFunctie-eisen\n- Kennis van SAP\n- Ervaring met inkoop\n"
            "Pluspunten\n- Engels C1",
            "nl",
        ),
        (
            "Achizitor\nCerințe\n- Cunoștințe SAP\n- Experiență în achiziții\n"
            "Constituie avantaj\n- Engleză C1",
            "ro",
        ),
        (
            "Kupiec\nWymagania\n- Znajomość SAP\n- Doświadczenie w zakupach\n"
            "Mile widziane\n- Angielski C1",
            "pl",
        ),
        ("Chef de partie\nSous vide, mise en place, patisserie, a la carte", "en"),
        (
            "José García Núñez\nMadrid, España\nJava developer, Telefónica\n"
            "Universidad Politécnica de Madrid",
            "en",
        ),
        (
            "Jürgen Müller\nMünchen\nWelder, Müller & Söhne GmbH\nTIG, MIG\n"
            "Technische Universität München",
            "en",
        ),
        ("", "en"),
    ],
)
def test_language(text, language):
    assert detect_language(text) == language
