from shortlist.postings.advert import as_markdown


def test_headings_lists_and_wrapped_lines_become_markdown():
    text = (
        "# PAYROLL CLERK\n"
        "Larch Foods makes the biscuits that half of Leeds dunks, and needs someone in\n"
        "Finance to pay its bakers.\n"
        "##\xa0You bring:\n• Sage\n• Excel\nPay: £30,000"
    )

    assert as_markdown(text, "Payroll Clerk").split("\n\n") == [
        "Larch Foods makes the biscuits that half of Leeds dunks, and needs someone in Finance to "
        "pay its bakers.",
        "## You bring",
        "- Sage\n- Excel",
        "Pay: £30,000",
    ]
