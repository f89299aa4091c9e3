"""Why something may not be done, in a sentence that a ruler can act on."""

from typing import ClassVar


class Refusal(Exception):
    code: ClassVar[str]


class Unauthenticated(Refusal):
    code = "UNAUTHENTICATED"


class Forbidden(Refusal):
    code = "FORBIDDEN"


class NotFound(Refusal):
    """The thing is missing or hidden. The two must read the same."""

    code = "NOT_FOUND"


class InvalidInput(Refusal):
    """The request makes no sense, whatever the state of the game."""

    code = "INVALID_INPUT"


class RuleViolation(Refusal):
    """The request makes sense, but the rules forbid it now."""

    code = "RULE_VIOLATION"


class Conflict(Refusal):
    code = "CONFLICT"


class LimitExceeded(Refusal):
    code = "LIMIT_EXCEEDED"


class Unavailable(Refusal):
    code = "UNAVAILABLE"


def require(condition: object, reason: str) -> None:
    if not condition:
        raise RuleViolation(reason)


def require_between(what: str, value: int, lowest: int, highest: int) -> None:
    if not lowest <= value <= highest:
        raise InvalidInput(f"{what} must be from {lowest:,} to {highest:,}, not {value:,}.")


def require_at_least(what: str, value: int, lowest: int) -> None:
    if value < lowest:
        raise InvalidInput(f"{what} must be at least {lowest:,}, not {value:,}.")
