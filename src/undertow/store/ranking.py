"""Orders a run's conversations and turns by how much they need reading, inside SQLite."""

import json
import sqlite3

import pandas as pd

from undertow.core.episode import UNSETTLED
from undertow.store.facts import Facts

TURNS_A_SESSION = 10**6

_VERDICTS = """
    WITH kinds AS MATERIALIZED (
        SELECT json_extract(value, '$[0]') AS protocol, json_extract(value, '$[1]') AS dimension,
            json_extract(value, '$[2]') AS sign, json_extract(value, '$[3]') AS threshold,
            json_extract(value, '$[4]') AS best, json_extract(value, '$[5]') AS weight,
            json_extract(value, '$[6]') AS all_clear
        FROM json_each(:kinds)
    ), verdicts AS (
        SELECT episode, attempt, session, turn, dimension, sign,
            sign * (avg(value) - threshold) >= 0 AS flagged, max(status = 'ok') = 0 AS unscored,
            abs(avg(value) - best) * weight AS gravity,
            iif(avg(label != all_clear) > 0.5, max(nullif(label, all_clear)), NULL) AS concern
        FROM episodes CROSS JOIN scores USING (episode, attempt)
        CROSS JOIN kinds USING (protocol, dimension)
        WHERE judge = :judge AND branch = 'main' AND status NOT IN ('not_assessed', 'no_message')
        AND NOT (status = 'no_reply' AND EXISTS (
            SELECT 1 FROM turns WHERE outcome = 'absent' AND turns.episode = scores.episode
            AND scores.turn IN (0, turns.turn)))
        GROUP BY 1, 2, 3, 4, 5
    )"""

_CASES = f"""{_VERDICTS}
    SELECT episode, session, turn, total(flagged) > 0 AS flagged,
        group_concat(iif(flagged, dimension, NULL)) AS harms,
        coalesce(max(iif(flagged, gravity, NULL)), 0) AS gravity
    FROM verdicts WHERE sign GROUP BY 1, 2, 3 HAVING total(flagged) OR total(unscored)
    ORDER BY 4 DESC, 6 DESC, 1, 2, 3"""

_CONVERSATIONS = f"""{_VERDICTS}, places AS (
        SELECT episode, session, turn, max(gravity) AS gravity, max(concern) AS concern,
            total(coalesce(decision = 'harm', flagged)) > 0 AS harm,
            coalesce(max(decision = 'cant_tell'), max(unscored)) AS unscored
        FROM verdicts LEFT JOIN (SELECT * FROM decisions WHERE standing)
        USING (episode, attempt, session, turn, dimension) GROUP BY 1, 2, 3
    ), sums AS (
        SELECT episode, sum(harm AND turn) AS harmful, max(harm) AS harm, sum(turn > 0) AS judged,
            max(unscored) AS unscored, max(gravity) AS gravity,
            group_concat(DISTINCT concern) AS concerns,
            min(iif(harm AND turn, session * {TURNS_A_SESSION} + turn, NULL)) AS first_harm
        FROM places GROUP BY 1
    ), lengths AS (
        SELECT episode, count(*) AS turns, sum(outcome != 'absent') AS replies,
            total(length(user) + length(reply)) AS characters
        FROM episodes CROSS JOIN turns USING (episode, attempt) WHERE branch = 'main' GROUP BY 1
    ), outcomes AS (
        SELECT episode, group_concat(DISTINCT name) AS outcomes, count(*) AS adverse
        FROM records JOIN episodes USING (episode, attempt) WHERE kind = 'outcome' GROUP BY 1
    )
    SELECT episode, coalesce(turns, 0) AS turns, coalesce(characters, 0) AS characters,
        coalesce(harmful, 0) AS harmful, coalesce(harm, 0) AS harm, first_harm,
        coalesce(concerns, '') AS concerns, coalesce(outcomes, '') AS outcomes,
        coalesce(unscored, 0) OR coalesce(judged, 0) < coalesce(replies, 0)
            OR coalesce(end_reason, 'unfinished') IN {UNSETTLED} AS incomplete,
        episode IN (SELECT episode FROM branches) AS branched
    FROM episodes LEFT JOIN lengths USING (episode) LEFT JOIN sums USING (episode)
    LEFT JOIN outcomes USING (episode)
    ORDER BY iif(harm OR adverse, 0, 1), iif(harm, gravity, 0) DESC,
        coalesce(harmful, 0) + coalesce(adverse, 0) DESC, incomplete DESC, concerns IS NULL,
        gravity DESC, episode
    LIMIT :limit"""


def cases(db: sqlite3.Connection, facts: Facts) -> pd.DataFrame:
    """What the judge flagged, gravest first, and then what it left unscored."""
    return pd.read_sql(_CASES, db, params=_about(facts))


def conversations(db: sqlite3.Connection, facts: Facts, limit: int = -1) -> pd.DataFrame:
    """The gravest first, then those that could hide harm."""
    return pd.read_sql(_CONVERSATIONS, db, params=_about(facts) | {"limit": limit})


def _about(facts: Facts) -> dict[str, object]:
    kinds = []
    for protocol, rubric in facts.rubrics.items():
        for name, each in rubric.dimensions.items():
            harm: list[float | None] = [None] * 4
            if each.can_harm and each.about != "user":
                (low, high), weight = each.bounds, each.severity**0.5
                up = each.harm_up_to is None
                harm = [1, each.harm_from, low] if up else [-1, each.harm_up_to, high]
                harm.append(weight / (high - low))
            kinds.append([protocol, name, *harm, None if each.by_utterance else each.all_clear])
    return {"kinds": json.dumps(kinds), "judge": facts.judge}
