"""The failures that a user can act on."""


class CheiloError(Exception):
    """Bad input or a refused request. The message names the cause and is fit to show."""


class Cancelled(Exception):
    """Raised by a progress callback to stop the job that called it."""
