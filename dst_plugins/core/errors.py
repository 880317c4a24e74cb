"""Errors whose message is meant for the user: the command line prints them as one line."""


class DstError(Exception):
    """The base of every error that this package raises on purpose."""


class InputError(DstError, ValueError):
    """A file, schema, state or option is wrong."""


class LimitError(InputError):
    """Input is past one of the stated limits."""


class ModelError(DstError):
    """A tracker or model is missing, damaged, or cannot serve the request."""
