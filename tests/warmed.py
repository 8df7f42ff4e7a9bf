"""Imported once by the process that commands are forked from, so that each fork starts at once."""

import test_faults  # noqa: F401

from undertow.judges.languages import other_language
from undertow.protocols.protocol import all_protocols

all_protocols()
other_language("Good morning.", "en")
