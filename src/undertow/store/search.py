"""Finds a phrase in a run's turns, in any script and whatever its case."""

import sqlite3

import pandas as pd

from undertow.store.ranking import TURNS_A_SESSION

MAX_LENGTH = 200

_ALIKE = ["'’", '"“”']


def spellings(character: str) -> str:
    alike = next((each for each in _ALIKE if character in each), "")
    cases = (each for each in (character, character.lower(), character.upper()) if len(each) == 1)
    return alike or "".join(dict.fromkeys(cases))


def search(db: sqlite3.Connection, phrase: str) -> pd.DataFrame:
    """By episode, how many turns hold it, and the first. Chinese has no spaces to index by."""
    sets = [spellings(each) for each in phrase]
    like = "".join(own[0] if len(own) == 1 or own.isascii() else "_" for own in sets)
    glob = "".join(own if own in {"]", "^"} else f"[{own}]" for own in sets)
    # LIKE is quick, but knows only ASCII's cases. Where it had to guess, GLOB checks.
    test = "{0} LIKE :like" + " AND {0} GLOB :glob" * bool({"_", "%"} & {*like})
    if all(len(own) == 1 for own in sets):
        test = "instr({0}, :phrase)"
    query = f"""SELECT episode, count(*) AS matches,
            min(session * {TURNS_A_SESSION} + turn) AS first_match
        FROM turns JOIN episodes USING (episode, attempt) WHERE branch = 'main'
        AND (({test.format("user")}) OR ({test.format("reply")}))
        GROUP BY 1"""
    return pd.read_sql(
        query, db, params={"phrase": phrase, "like": f"%{like}%", "glob": f"*{glob}*"}
    )
