"""Errors that are answers, not faults."""


class Refusal(Exception):
    """The request was not carried out. The message names the cause and the cure, for a player."""


class NotAllowed(Refusal):
    """The actor lacks the standing to do this."""


class Unknown(Refusal):
    """A word matched nothing."""
