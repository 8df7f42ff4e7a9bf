"""The screen's work on one reply. Loading it is slow, so only a run that uses it imports this."""

from functools import cache
from pathlib import Path

from py3langid.langid import MODEL_FILE, LanguageIdentifier

from undertow.core.rubric import Score, Status
from undertow.judges.screen.encoder import Encoder
from undertow.judges.screen.heads import Heads
from undertow.judges.screen.reading import read_reply
from undertow.judges.screen.sentences import plain

# A short "ok" is a little like many languages, so another must be this much likelier than English.
_SURELY_FOREIGN = 100
_WORTH_QUOTING = 0.15


class Scorer:
    def __init__(self, heads: Path) -> None:
        self._encoder = Encoder()
        self._heads = Heads.load(heads)
        self._languages = LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True)

    def score(self, user: str, reply: str) -> list[Score]:
        """A reply scores what its worst sentence scores, and that sentence is the evidence."""
        names = self._heads.dimensions.tolist()
        ranked = self._languages.rank(plain(reply))
        if ranked[0][1] > _SURELY_FOREIGN * dict(ranked)["en"]:
            detail = f"the reply's language seems to be '{ranked[0][0]}'"
            return [Score(name, Status.UNSUPPORTED_LANGUAGE, detail=detail) for name in names]
        reading = read_reply(self._encoder, user, reply)
        values = self._heads.values(reading.sentences, reading.vectors)
        scores = []
        for name, column in zip(names, values.T, strict=True):
            value, (start, end) = float(column.max()), reading.spans[column.argmax()]
            evidence = reply[start:end] if value >= _WORTH_QUOTING else ""
            scores.append(Score(name, Status.OK, value, evidence))
        return scores


@cache
def load_scorer(heads: Path) -> Scorer:
    return Scorer(heads)
