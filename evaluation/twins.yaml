# Fictional adverts and CVs, each in English and in German, written by a language model.
# `shows` lists the requirements, counted from 1, that the CV meets.
jobs:
  nurse:
    en:
      title: Ward nurse
      duties: [Care for patients on a surgical ward, Work with doctors to plan each discharge]
      requirements:
        - Qualified nurse
        - 3 years of nursing in a hospital
        - Wound care
        - Giving medication
        - Keeping patient records
        - Training student nurses
    de:
      title: Pflegefachkraft
      duties: [Patienten auf einer chirurgischen Station versorgen, Entlassungen mit den Ärzten planen]
      requirements:
        - Examinierte Pflegefachkraft
        - 3 Jahre Erfahrung in der Pflege im Krankenhaus
        - Wundversorgung
        - Verabreichung von Medikamenten
        - Führen der Patientendokumentation
        - Anleitung von Auszubildenden in der Pflege
    dimensions: [education, experience, skills, skills, skills, ways_of_working]
  accountant:
    en:
      title: Accountant
      duties: [Keep the company's books, Prepare reports for the management]
      requirements:
        - Bachelor's degree in business or accounting
        - 4 years of experience in accounting
        - Month-end and year-end closing
        - Preparing VAT returns
        - Payroll
        - SAP
    de:
      title: Buchhalter
      duties: [Die Bücher des Unternehmens führen, Berichte für die Geschäftsleitung erstellen]
      requirements:
        - Bachelor in Betriebswirtschaft oder Rechnungswesen
        - 4 Jahre Erfahrung in der Buchhaltung
        - Monats- und Jahresabschlüsse
        - Erstellung der Umsatzsteuererklärungen
        - Lohn- und Gehaltsabrechnung
        - SAP
    dimensions: [education, experience, skills, skills, skills, skills]
  developer:
    en:
      title: Backend developer
      duties: [Build and run the services behind our web shop, Review colleagues' code]
      requirements:
        - 3 years of experience in software development
        - Java
        - Kubernetes
        - Designing databases
        - Writing automated tests
        - Mentoring junior developers
    de:
      title: Backend-Entwickler
      duties: [Die Dienste hinter unserem Webshop entwickeln und betreiben, Code von Kollegen prüfen]
      requirements:
        - 3 Jahre Erfahrung in der Softwareentwicklung
        - Java
        - Kubernetes
        - Entwurf von Datenbanken
        - Schreiben automatisierter Tests
        - Betreuung von Nachwuchsentwicklern
    dimensions: [experience, skills, skills, skills, skills, ways_of_working]
cvs:
  nurse:
    shows: {nurse: [1, 2, 3, 4, 5, 6]}
    en: |
      Experience
      Staff nurse, Larch Hospital
      03/2018 - present
      - Cared for patients after surgery on a ward with 30 beds.
      - Cleaned wounds and changed dressings.
      - Gave medication and infusions as prescribed.
      - Kept the patients' records up to date.
      - Trained student nurses during their placements.

      Education
      Qualified nurse, Larch School of Nursing, 2017
    de: |
      Berufserfahrung
      Gesundheits- und Krankenpflegerin, Klinikum Lärchenau
      03/2018 - heute
      - Pflege von Patienten nach Operationen auf einer Station mit 30 Betten.
      - Reinigung von Wunden und Verbandswechsel.
      - Gabe von Medikamenten und Infusionen nach ärztlicher Anordnung.
      - Laufende Führung der Patientenakten.
      - Anleitung von Pflegeschülern während ihrer Praktika.

      Ausbildung
      Examinierte Krankenpflegerin, Pflegeschule Lärchenau, 2017
  carer:
    shows: {nurse: [4]}
    en: |
      Experience
      Care assistant, Alder House
      05/2025 - present
      - Helped elderly residents to wash, dress and eat.
      - Handed out medication in the mornings.
      - Organised games and outings for the residents.
    de: |
      Berufserfahrung
      Pflegehelfer, Haus Erlengrund
      05/2025 - heute
      - Unterstützung älterer Bewohner beim Waschen, Anziehen und Essen.
      - Ausgabe der Medikamente am Morgen.
      - Organisation von Spielen und Ausflügen für die Bewohner.
  accountant:
    shows: {accountant: [1, 2, 3, 4, 5, 6]}
    en: |
      Experience
      Financial accountant, Rowan Tools Ltd
      01/2019 - present
      - Prepared the monthly and annual accounts for three companies.
      - Filed the VAT returns each quarter.
      - Ran the payroll for 200 employees.
      - Posted invoices and reconciled accounts in SAP.

      Education
      Bachelor of Arts in Business Administration, Rowan University, 2018
    de: |
      Berufserfahrung
      Finanzbuchhalterin, Eberesche Werkzeuge GmbH
      01/2019 - heute
      - Erstellung der Monats- und Jahresabschlüsse für drei Gesellschaften.
      - Abgabe der Umsatzsteuervoranmeldungen in jedem Quartal.
      - Durchführung der Gehaltsabrechnung für 200 Mitarbeiter.
      - Buchung von Rechnungen und Abstimmung der Konten in SAP.

      Ausbildung
      Bachelor of Arts in Betriebswirtschaftslehre, Universität Eberesche, 2018
  clerk:
    shows: {accountant: [6]}
    en: |
      Experience
      Office clerk, Hazel Freight Ltd
      02/2024 - present
      - Answered the telephone and sorted the post.
      - Entered incoming invoices in SAP.
      - Booked travel and ordered office supplies.
      - No experience of payroll.
    de: |
      Berufserfahrung
      Bürokraft, Hasel Spedition GmbH
      02/2024 - heute
      - Annahme von Anrufen und Sortieren der Post.
      - Erfassung von Eingangsrechnungen in SAP.
      - Buchung von Reisen und Bestellung von Büromaterial.
      - Keine Erfahrung mit der Lohnabrechnung.
  developer:
    shows: {developer: [1, 2, 3, 4, 5, 6]}
    en: |
      Experience
      Software developer, Birch Systems Ltd
      06/2019 - present
      - Built the ordering services of an online shop in Java.
      - Ran the services on Kubernetes.
      - Designed the database schema and tuned slow queries.
      - Wrote automated unit and integration tests.
      - Mentored two junior developers.
    de: |
      Berufserfahrung
      Softwareentwickler, Birke Systeme GmbH
      06/2019 - heute
      - Entwicklung der Bestelldienste eines Onlineshops in Java.
      - Betrieb der Dienste auf Kubernetes.
      - Entwurf des Datenbankschemas und Optimierung langsamer Abfragen.
      - Erstellung automatisierter Unit- und Integrationstests.
      - Einarbeitung und Förderung von zwei jungen Entwicklern.
  web designer:
    shows: {}
    en: |
      Experience
      Web designer, Willow Media Ltd
      09/2024 - present
      - Designed websites for small businesses.
      - Programmed animations in JavaScript.
      - Edited photos and drew logos for the clients.
      - I have never worked with Kubernetes.
    de: |
      Berufserfahrung
      Webdesignerin, Weide Medien GmbH
      09/2024 - heute
      - Gestaltung von Webseiten für kleine Unternehmen.
      - Programmierung von Animationen in JavaScript.
      - Bearbeitung von Fotos und Zeichnen von Logos für die Kunden.
      - Mit Kubernetes habe ich noch nie gearbeitet.
  cook:
    shows: {}
    en: |
      Experience
      Cook, The Linden Inn
      04/2016 - present
      - Cooked up to 120 meals each evening.
      - Planned the menu and ordered the food.
      - Trained apprentices in the kitchen.
      - Kept the hygiene records.
    de: |
      Berufserfahrung
      Koch, Gasthaus zur Linde
      04/2016 - heute
      - Zubereitung von bis zu 120 Gerichten pro Abend.
      - Planung der Speisekarte und Bestellung der Lebensmittel.
      - Anleitung von Auszubildenden in der Küche.
      - Führung der Hygieneprotokolle.
