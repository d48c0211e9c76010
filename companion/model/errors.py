"""The failure that a user can do something about."""


class UserError(Exception):
    """Its message names the cause and, where there is one, the cure. It is shown without a traceback."""
