"""Tells whether a text is plainly in some other language than the one expected."""

from functools import cache
from typing import Any

# A short "ok" is a little like many languages, so another must be this much likelier.
_SURELY = 100
_ENOUGH = 5000


def other_language(text: str, expected: str) -> str:
    """That language's code, or nothing."""
    ranked = _identifier().rank(text[:_ENOUGH])
    return str(ranked[0][0]) if ranked[0][1] > _SURELY * dict(ranked).get(expected, 1) else ""


@cache
def _identifier() -> Any:
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    return LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True)
