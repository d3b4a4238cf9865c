"""Detectors for phone numbers: by their shape where that is distinctive, else by a word beside them."""

import re

from policy.guard.detector import END, NUMBER_EDGE, NUMBER_END, NUMBER_START, Detector, digits, labelled, number

_EXTENSION = r"(?: ?(?:x|ext\.? ?)\d{1,6})?"
_MORE = r"(?:[ .-]?\(\d{1,4}\)[ .-]?\d|[ .-]?\d)"
_ANY = rf"(?:\(\d{{1,5}}\)[ .-]?)?\d(?:[ .-]?\d){{5,14}}{_EXTENSION}"
_INTERNATIONAL = rf"(?:\+ ?[1-9]|\(\+[1-9]\d{{0,2}}\)){_MORE}{{6,14}}{_EXTENSION}"
# After the trunk prefix 0, or the 00 that dials abroad.
_NATIONAL = r"0(?:(?:[1-9]\d{0,3}|0[1-9]\d{0,2})[ .-]|\d{2,4}/)\d{1,8}(?:[ .-]\d{2,8}){0,5}"
_BEFORE = (
    "(?:tele|cell|mobile)?phones?(?:_?number)?|tel|tele?foo?n[eo]?|tél(?:éphone)?|teléfono|mob|mobile?|móvil|cell"
    "|cell?ulare?|fax|whatsapp|sms|hotline|landline|dial|call(?:ed|ing|back)?"
    "|(?:text|ring|reach|contact) (?:me|us|him|her|them)|(?:my|best|his|her|their|your|contact|home|work) number"
)
# As in a signature. These say too little unless the digits follow at once.
_SHORT_LABEL = r"(?:[TMPF]|(?i:ph|desk|direct|office|home|work|handy|portable))[.:]{1,2} {0,4}"
_AFTER = r"[ -]{1,3}\(?(?i:office|home|work|mobile|cell|fax|phone)"

_NO_PHONE = re.compile(
    r"(?:19|20)\d\d([ .-]?)(?:0\d|1[0-2])\1[0-3]\d(?!\d)"  # dates
    r"|\d\d?([.-])\d\d?\2(?:19|20)\d\d(?!\d)"
    r"|(?:19|20)\d\d-(?:19|20)\d\d\Z"
    r"|\+?\d+\.\d+(?:\Z| )"  # decimals, prices and coordinates
    r"|\+?\d{1,3}(?:[ .]\d{3})*[ .]000\Z"
    r"|1\d{9}(?:\d{3})?\Z"  # epoch times
    r"|\d{5}-\d{4}\Z"  # ZIP+4 codes
)
_ISO_DATE = re.compile(r"(?:19|20)\d\d-\d\d-\d\d(?!\d)")


def _is_phone(text: str, fewest: int = 7, most: int = 15) -> bool:
    return fewest <= len(digits(text.partition("e")[0].partition("x")[0])) <= most and not _NO_PHONE.match(text)


def _is_national(text: str) -> bool:
    if _ISO_DATE.search(text):
        return False
    return _is_phone(text, 11, 16) if text.startswith("00") else _is_phone(text, 9, 12)


DETECTORS = (
    Detector(
        "phone",
        rf"(?<![0-9]){_INTERNATIONAL}{END}",
        r"\+ ?[1-9](?:[ .()-]{0,3}\d){6}",
        lambda text: _is_phone(text, 8, 16),
    ),
    number("phone", rf"(?:(?:00)?1[ .-]?)?\(\d{{3}}\)[ .-]?\d{{3}}[ .-]?\d{{4}}{_EXTENSION}"),
    number("phone", rf"(?:(?:00)?1[ .-])?(?:\d{{3}}[ -]\d{{3}}[ -]|\d{{3}}\.\d{{3}}\.)\d{{4}}{_EXTENSION}"),
    Detector(
        "phone",
        rf"{NUMBER_START}(?<!\d[:/]){_NATIONAL}{NUMBER_END}",
        NUMBER_EDGE + r"0\d(?:[ ./-]?\d){7}",
        _is_national,
        trims=True,
    ),
    number("phone", r"\((?:0\d{1,4}|\d{2,3})\)[ -]?\d{2,8}(?:[ -]\d{2,5}){0,3}", lambda text: _is_phone(text, 8, 12)),
    number("phone", r"07[1-57-9]\d{8}|[2-9]\d\d/\d{3}-\d{4}"),
    labelled("phone", _BEFORE, _ANY, _is_phone),
    Detector(
        "phone",
        rf"(?<![^\s|(]){_SHORT_LABEL}(?P<hit>{_ANY}){NUMBER_END}",
        rf"[^0-9A-Za-z]{_SHORT_LABEL}[(0-9]",
        lambda text: _is_phone(text, 10),
    ),
    Detector("phone", rf"{NUMBER_START}(?P<hit>{_ANY}){_AFTER}{END}", rf"\d{_AFTER}", _is_phone),
)
