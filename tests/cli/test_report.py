from lxml import html

from shortlist.cli.ranking import Ranking
from shortlist.cli.report import to_html


def page(screening, top=None):
    return html.fromstring(to_html(Ranking(screening, top)).decode())


def texts(root, path):
    return [" ".join(element.text_content().split()) for element in root.xpath(path)]


def test_a_candidate_has_quotes_and_parts_that_add_up_to_the_score(screening):
    first = page(screening).xpath("//details")[0]

    assert texts(first, ".//blockquote") == [
        "Ran payroll in Sage",
        "Payroll Clerk",
        "Studying for AAT",
    ]
    assert texts(first, ".//div[contains(@class, 'dimension')]") == [
        "Skills 55.50 of 60.00",
        "Experience 20.00 of 25.00",
        "Education 8.25 of 15.00",
        "Score 55.50 + 20.00 + 8.25 83.75 of 100",
    ]


def test_warnings_ignored_text_and_unreadable_files_are_shown(screening):
    report = page(screening)

    assert texts(report, "//*[contains(@class, 'callout')]") == [
        'Warning. "Young" is not scored.',
        "Check. No dated job was found.",
        "Flag: hidden text. This earned nothing. Sage expert White on white.",
    ]
    assert texts(report, "//*[@id='unreadable']//li") == ["empty.pdf: The file is empty."]


def test_the_report_names_files_without_the_recruiters_folders(screening):
    assert texts(page(screening), "//*[@class='who']//bdi") == [
        "Zoë Fernwick",
        "monday/cv.pdf",
        "tuesday/cv.pdf",
    ]
    assert b"recruiter" not in to_html(Ranking(screening))


def test_the_report_needs_no_other_file_and_no_script(screening):
    report = page(screening)

    assert [link for _, _, link, _ in report.iterlinks()] == ["#unreadable", "#job", "#reading"]
    assert report.xpath("//script") == []


def test_users_text_stays_text(screening):
    markup = '"><img src=x>{{ 7 * 7 }}'
    first, second = screening.candidates
    screening.title = screening.requirements[0].text = screening.unreadable[0].error = markup
    first.name = first.email = first.file = first.verdicts[0].reason = markup
    first.notes = first.verdicts[0].quotes = second.warnings = [markup]
    second.ignored[0].text = markup

    report = page(screening)

    assert report.xpath("//img") == []
    assert texts(report, "//h1") == [markup]


def test_top_leaves_the_others_out_and_says_so(screening):
    report = page(screening, top=1)

    assert len(report.xpath("//details")) == 1
    assert "Top 1 only: 1 more candidate not shown." in report.text_content()


def test_a_report_with_nobody_ranked_still_lists_the_unreadable_files(screening):
    screening.candidates = []

    assert texts(page(screening), "//*[@id='unreadable']//b") == ["empty.pdf"]
