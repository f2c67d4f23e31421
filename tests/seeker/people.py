"""A fictional seeker, and postings that she fits well, partly and badly."""

PROFILE = """\
# Ilse Fernwick
ilse@example.com | 07700 900123 | Leeds

## Summary
Office coordinator who keeps stock and supplier records in order. Eager to learn more.

## Experience

### Office Coordinator, Larch Foods
March 2021 - Present
- Helped with the stock audit at 3 warehouses
- Built weekly stock reports in Excel for eleven buyers
- Wrote SQL queries on Postgres to find late supplier orders
- Spearheaded the move of 400 supplier files to a shared drive
- Booked travel for the sales team
- Ordered office furniture

### Accounts Clerk, Fenwick Mills
June 2017 - February 2021
- Reconciled supplier invoices in Sage each month
- Answered supplier queries by phone

## Education
- BA in History, University of Exampleton, 2017

## Skills
- Sage, Word, Excel, SQL

## Certifications
- Certified in cash flow and office finance
"""


def posting(title, *needs, company="Birch Retail", wishes=(), more=""):
    lines = [f"# {title}", f"Company: {company}", more, "## Requirements"]
    lines += [f"- {need}" for need in needs]
    lines += ["", "## Nice to have", *(f"- {wish}" for wish in wishes)] * bool(wishes)
    return "\n".join(lines) + "\n"


SAFETY = posting("Operations Analyst", "Excel", "SQL", "PostgreSQL", wishes=["Tableau"])
STRETCH = posting("Stock Analyst", "Excel", "SQL", "Power BI", company="Alder Goods")
BOUNDARY = posting(
    "Ward Nurse", "Registered Nurse licence", "Wound care", "Phlebotomy", company="Elm Clinic"
)
