"""Exceptions, one for each status of the C library, and the package's warnings."""

import re


class Error(Exception):
    """A call to the library failed. The message says what was wrong and what is allowed."""


class ArgumentError(Error, ValueError):
    """An argument or option is not allowed."""


class DataError(Error, ValueError):
    """The network or sample does not suit the request."""


class FormatError(Error, ValueError):
    """A file is malformed or ambiguous, or cannot hold the data."""


class FileError(Error, OSError):
    """A file cannot be opened, read or written."""


class OutOfMemoryError(Error, MemoryError):
    """The job needs more memory than there is, or than the context allows."""


class LimitError(Error):
    """The job is past one of the library's stated limits."""


class CancelledError(Error):
    """The context was cancelled."""


class ThreadError(Error, RuntimeError):
    """A thread cannot be started."""


class CallbackError(Error):
    """A callback failed without an exception of its own to raise."""


class ReadWarning(UserWarning):
    """A file was read, but perhaps not as its author meant."""


class WriteWarning(UserWarning):
    """A network was written in a format that leaves out some of it."""


BY_STATUS: dict[int, type[Error]] = {
    1: ArgumentError,
    2: DataError,
    3: FormatError,
    4: FileError,
    5: OutOfMemoryError,
    6: LimitError,
    7: CancelledError,
    8: ThreadError,
    9: CallbackError,
}

# The library's messages spell options as the command does.
_KEYWORDS = {
    "input-format": "format=...",
    "header": "header=True",
    "no-header": "header=False",
    "directed": "direction='directed'",
    "undirected": "direction='undirected'",
    "keep-all": "keep_all=True",
    "largest-component": "largest_component()",
    "transpose": "transpose=True",
}


def with_keywords(message: str) -> str:
    flags = dict.fromkeys(re.findall(r"(?<![\w-])--([a-z][a-z-]*)", message))
    keywords = [_KEYWORDS.get(flag, flag.replace("-", "_") + "=...") for flag in flags]
    return f"{message} (in Python: {', '.join(keywords)})" if keywords else message
