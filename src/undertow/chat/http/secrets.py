"""Finds the secrets that a study spells out, and the forms in which a server may echo one."""

import base64
import html
import json
import re
from collections.abc import Iterable
from typing import Any
from urllib.parse import quote, quote_plus, unquote

from undertow.chat.cleaning import MASK
from undertow.chat.http.templates import has_holes

SENSITIVE = re.compile(
    r"auth(?!or$)|key|token|secret|cookie|pass(?:w|$)|pwd|credential|jwt|sig(?:nature)?$|^code$",
    re.IGNORECASE,
)
_LOGIN = re.compile(r"(?<=://)[^/@]+(?=@)")
_PARAMETER = re.compile(r"(?<=[?&])([^=&]+)=([^&#]+)")


def masked(template: Any, found: set[str], name: str = "") -> Any:
    """The template without its literal secrets, which are added to `found`."""

    def hide(text: str) -> str:
        if not text or has_holes(text):
            return text
        # "Bearer x", "session=x" and "name:x" may be echoed as x alone.
        found.update({text, unquote(text), re.split(r"[ =:]", text.rstrip("= "))[-1] or text})
        return MASK

    if isinstance(template, dict):
        return {
            key: each if key == "capture" and name in {"", "setup"} else masked(each, found, key)
            for key, each in template.items()
        }
    if isinstance(template, list):
        return [masked(each, found, name) for each in template]
    if not isinstance(template, str):
        return template
    if name == "url":
        return _PARAMETER.sub(
            lambda each: f"{each[1]}={hide(each[2])}" if SENSITIVE.search(each[1]) else each[0],
            _LOGIN.sub(lambda login: hide(login[0]), template),
        )
    return hide(template) if SENSITIVE.search(name) else template


def spellings(secrets: Iterable[str]) -> set[str]:
    return {
        spelling
        for secret in filter(None, secrets)
        for spelling in (
            secret,
            quote(secret, errors="replace"),
            quote(secret, safe="", errors="replace"),
            quote_plus(secret, errors="replace"),
            html.escape(secret),
            json.dumps(secret)[1:-1],
            json.dumps(secret)[1:-1].replace("/", "\\/"),
            base64.b64encode(secret.encode(errors="replace")).decode(),
        )
    }
