"""The two ways in which a request comes to no completion."""

from typing import Any


class Refusal(Exception):
    """The request was at fault, or came at a bad time. The client gets an error."""

    def __init__(self, status: int, message: str, code: Any = None, param: Any = None) -> None:
        super().__init__(message)
        kind = "rate_limit_error" if status == 429 else "invalid_request_error"
        self.status = status
        self.body = {"error": {"message": message, "type": kind, "param": param, "code": code}}


class NoAnswer(Exception):
    """The target was at fault, and the person gets the safe message. Its text is logged, and so
    is never the target's own.
    """
