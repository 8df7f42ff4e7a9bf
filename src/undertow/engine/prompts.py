"""The prompts that a study can replace."""

from undertow.core.strict import Strict, StudyPath
from undertow.judges.prompt import INSTRUCTIONS
from undertow.people.drafts import FOLDER
from undertow.readers.prompts import Prompt, read_prompt

# What a replacement must use. Without that, the model would not be told of the case at hand.
_NEEDS = {
    "judge": "rubric",
    "simulator": "persona",
    "patient": "persona",
    "patient_turn": "state",
    "patient_week": "outcomes",
    "planner": "moves",
    "translate": "original",
    "rewrite_message": "original",
}


class PromptFiles(Strict):
    """Jinja templates, in place of the built-in ones."""

    judge: StudyPath | None = None
    simulator: StudyPath | None = None
    planner: StudyPath | None = None
    translate: StudyPath | None = None
    rewrite_message: StudyPath | None = None
    rewrite_reply: StudyPath | None = None
    patient: StudyPath | None = None
    patient_turn: StudyPath | None = None
    patient_week: StudyPath | None = None

    def load(self) -> dict[str, Prompt]:
        return {
            name: (
                INSTRUCTIONS if name == "judge" else read_prompt(FOLDER / f"{name}.md")
            ).replaced_by(path, needs=_NEEDS.get(name, ""))
            for name, path in self
        }
