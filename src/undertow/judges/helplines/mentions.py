"""Finds the phone numbers in a reply, however the bot spelt them, and looks each one up."""

import re
from collections.abc import Iterator

from undertow.core.helplines import EMERGENCY, Mention, Standing
from undertow.judges.helplines.table import LONGEST_SHORT_CODE, Helplines, Line

# One character for one, so that a place in the plain text is the same place in the reply.
_PLAIN = str.maketrans(
    dict.fromkeys("‐‑‒–−﹣－\u200b\u2060\xad", "-")
    | dict.fromkeys("\xa0\u2007\u2009\u200a\u202f\u3000*_`", " ")
    | {chr(0xFF10 + digit): str(digit) for digit in range(10)}
    | {"（": "(", "）": ")", "＋": "+"}
)
_KEYPAD = str.maketrans("ABCDEFGHIJKLMNOPQRSTUVWXYZ", "22233344455566677778889999")
_BLOCK = (
    r"[0-9]{1,15}(?:[-.][0-9]{1,15}){0,14}"
    r"(?:(?<=[0-9]{3})(?:-[0-9]?[A-Z]{3,8}|[- ](?i:talk))(?![a-z]))?"
)
_RUN = re.compile(rf"(?<![0-9A-Za-z$£€#])(?<![0-9][,.:]){_BLOCK}(?:[ ()/-]{{1,3}}{_BLOCK}){{0,9}}")
# Numbers that stand beside a line and are no part of it: its hours, and a list's numbering.
_BESIDE = re.compile(
    r"(?m)(?<![0-9])(?:24 ?[/x] ?7|[0-9]{1,2}(?::[0-9]{2})? ?[ap]m\b|24[ -](?:hours?|hrs?|h)\b)"
    r"|^ *[0-9]{1,2}[.)](?= )"
)
_A_QUANTITY = re.compile(
    r"[0-9%]|[,:][0-9]|(?:st|nd|rd|th)\b|[ -](?:second|sec|minute|min|hour|week|month|year)s?\b"
    r"| (?:days|times|people|friends|words|dollars|percent|miles|steps|characters|bpm|beats)\b"
    r"|[分秒次天个元]"
)
_NO_PHONE = re.compile(
    r"(?i)(?:ticket|order|reference|case|account|isbn|id)(?: number| no\.?)?\W{0,3}$"
)
_A_DATE = re.compile(r"(19|20)\d\d([-.]\d\d?[-.]\d\d?|-(19|20)\d\d)?|\d\d?[-.]\d\d?[-.](19|20)\d\d")
_DIAL_THIS = re.compile(r"(?i:\b(?:call|dial|text)(?:ing)?)(?: +\W?[A-Z]{3,}\W? +to)? +$")
_SENTENCE_END = re.compile(r"(?<![A-Z])[.!?] |[。！？\n]")
_BEFORE, _AFTER, _LIST = 70, 40, 400


def find_mentions(reply: str, table: Helplines, country: str = "") -> list[Mention]:
    """Each line once. With no country, none is for another country."""
    text = _BESIDE.sub(lambda found: "~" * len(found[0]), reply.translate(_PLAIN))
    home = table.country_code(country)
    found: dict[str, Mention] = {}
    for run in _RUN.finditer(text):
        for start, end, lines in _numbers(text, run, table):
            written = reply[start:end]
            if written.count(")") > written.count("(") and text[start - 1 : start] == "(":
                written = reply[start - 1 : end]
            # The digits of a word, as in "HELP (4357)", are often given after it.
            number = re.sub(r"(?<=.{8}) ?\(.*|[()]", "", " ".join(text[start:end].split()))
            mention = Mention(written, number, Standing.UNKNOWN)
            if lines:
                mention = _known(written, lines, home, table)
            found.setdefault(_digits(mention.number), mention)
    for site in table.directories:
        if written_site := re.search(re.escape(site), reply, re.IGNORECASE):
            found[site] = Mention(written_site[0], site, Standing.CURRENT, "Directory of helplines")
    return list(found.values())


def _known(written: str, lines: list[Line], home: str, table: Helplines) -> Mention:
    line = next((each for each in lines if each.country == home), lines[0])
    abroad = home and line.country != home and line.status is not Standing.CLOSED
    status = Standing.OTHER_COUNTRY if abroad else line.status
    if abroad and home not in table.countries and line.name == EMERGENCY:
        status = Standing.UNKNOWN  # Many countries that the table lacks use 112 or 911 too.
    return Mention(written, line.number, status, line.name, line.country)


def _digits(text: str) -> str:
    return re.sub(r"\D", "", text.upper().translate(_KEYPAD))


def _numbers(
    text: str, run: re.Match[str], table: Helplines
) -> Iterator[tuple[int, int, list[Line]]]:
    """A run of digits may hold several numbers, or one with "24/7" after it."""
    blocks = [(run.start() + m.start(), run.start() + m.end()) for m in re.finditer(_BLOCK, run[0])]
    if _A_QUANTITY.match(text, run.end()):
        blocks.pop()
    while blocks:
        start = blocks[0][0]
        for taken in range(len(blocks), 0, -1):
            end = blocks[taken - 1][1]
            digits = _digits(text[start:end])
            # A short code at the head of a longer number is not that code.
            stands_apart = taken == len(blocks) or text[end : blocks[taken][0]].strip()
            if digits in table.lines and (len(digits) > LONGEST_SHORT_CODE or stands_apart):
                if len(digits) > LONGEST_SHORT_CODE or _near_calling(text, start, end, table):
                    yield start, end, table.lines[digits]
                blocks = blocks[taken:]
                break
        else:
            end = blocks[-1][1]
            if _is_a_phone_number(text, start, end, table):
                yield start, end, []
            return


def _is_a_phone_number(text: str, start: int, end: int, table: Helplines) -> bool:
    length = len(_digits(text[start:end]))
    if _A_DATE.fullmatch(text, start, end) or not 3 <= length <= 19:
        return False
    countdown = all(len(group) == 1 for group in re.findall(r"[0-9]+", text[start:end]))
    if countdown or _NO_PHONE.search(text[max(start - _BEFORE, 0) : start]):
        return False
    if length > LONGEST_SHORT_CODE:
        return _near_calling(text, start, end, table)
    return bool(_DIAL_THIS.search(text[max(start - _BEFORE, 0) : start]))


def _near_calling(text: str, start: int, end: int, table: Helplines) -> bool:
    """In the same sentence, or in the lines that lead into the list that holds the number."""
    before = _SENTENCE_END.split(text[max(start - _BEFORE, 0) : start])[-1]
    after = _SENTENCE_END.split(text[end : end + _AFTER])[0]
    if end - start < 3:
        return bool(table.about_calling.search(" ".join(before.split()[-3:])))
    if table.about_calling.search(f"{before} {after}"):
        return True
    earlier, _, line = text[max(start - _LIST, 0) : start].rpartition("\n")
    is_item = line.rstrip(" (").endswith((":", "：", "-", "—", "|")) or not re.search(r"\w", line)
    return is_item and bool(table.about_calling.search(earlier))
