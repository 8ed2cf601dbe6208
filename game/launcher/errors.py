"""The launcher's one kind of error."""


class LaunchError(Exception):
    """Shown as it is, with no traceback. It names the cause and the cure."""
