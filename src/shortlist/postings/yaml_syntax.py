"""Parses YAML that a person typed, and words its faults for someone who does not know YAML."""

import re
from collections.abc import Iterator

import yaml

Problem = tuple[int, str]  # A line number, and what is wrong there.
QUOTE_IT = 'put the whole text in "double quotes".'
_MOST_REPAIRS = 12
_MOST_NESTING = 10
_VALUE = re.compile(r"( *(?:- +)?\w+: +| *- +)(\S.*)")
_NUMBER_OR_WORD = re.compile(r" *(?:- +)?(?!text|title)\w+: ", re.IGNORECASE)


def compose(text: str) -> tuple[yaml.Node | None, list[Problem]]:
    """The document's nodes and its faults. A faulty line is patched, to find the faults below."""
    lines = re.split(r"\r\n|[\n\r\x85\u2028\u2029]", text)
    problems: list[Problem] = []
    for _ in range(_MOST_REPAIRS):
        patched = "\n".join(lines)
        try:
            silent = list(_silent_faults(patched, lines))
            root = yaml.compose(patched, Loader=yaml.BaseLoader)
        except yaml.reader.ReaderError as error:
            line = patched.count("\n", 0, error.position) + 1
            return None, [*problems, (line, "there is a control character. Retype the line.")]
        except yaml.MarkedYAMLError as error:
            index = min(_faulty_line(error), len(lines) - 1)
            what, patch = _diagnose(lines[index])
            problems.append((index + 1, what))
            if patch is None:
                return None, problems
            lines[index] = patch
        else:
            if root is None:
                problems.append((1, "the file holds only comments. Make the rubric again."))
            return root, problems + silent
    return None, problems


def _faulty_line(error: yaml.MarkedYAMLError) -> int:
    # An open quote or a key without its colon is noticed only some lines further down.
    began_above = re.search("quoted scalar|simple key|flow", error.context or "")
    mark = error.context_mark if began_above else error.problem_mark
    return mark.line if mark else 0


def _diagnose(line: str) -> tuple[str, str | None]:
    """What is wrong with a line, and a stand-in for it if the rest can still be checked."""
    if "\t" in line:
        patch = line.expandtabs(2) if re.match(r"\t+\S", line) else line.replace("\t", " ")
        return "there is a tab. Use spaces, lined up with the lines around it.", patch
    if found := _VALUE.fullmatch(line):
        key, value = found.groups()
        if value[0] in "\"'":
            return "the quotes do not pair up. Use one at each end of the text.", f"{key}text"
        if re.search(r":( |$)", value):
            return f"the text holds a colon, so {QUOTE_IT}", f"{key}text"
        if value[0] in "[]{}*&!|>%@`,?-":
            return f'the text starts with "{value[0]}", so {QUOTE_IT}', f"{key}text"
    return (
        'this is not in the form "key: value" or "- item", or it is not lined up with the lines '
        "around it."
    ), None


def _silent_faults(text: str, lines: list[str]) -> Iterator[Problem]:
    """Valid YAML that does not mean what it seems to: part of the text would be lost."""
    depth = 0
    for token in yaml.scan(text, Loader=yaml.BaseLoader):
        kind, start, end = type(token).__name__, token.start_mark, token.end_mark
        depth += kind.endswith("StartToken") - kind.endswith("EndToken")
        if depth > _MOST_NESTING:
            raise yaml.MarkedYAMLError(problem_mark=start)
        if isinstance(token, yaml.AnchorToken | yaml.AliasToken | yaml.TagToken):
            sign = lines[start.line][start.column]
            yield start.line + 1, f'the text starts with "{sign}", so {QUOTE_IT}'
        elif isinstance(token, yaml.ScalarToken) and token.plain:
            line = lines[end.line]
            if re.match(" +#", line[end.column :][:80]) and not _NUMBER_OR_WORD.match(line):
                yield end.line + 1, f'the text would be cut off at "#", so {QUOTE_IT}'
            for index in range(start.line + 1, end.line + 1):
                if re.match(r" *(?:-|\w+:\S)", lines[index]):
                    yield index + 1, "this line runs into the one above. Line it up as a new item."
