"""Exceptions, one for each status of the C library, and the package's warnings."""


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


class HistoryWarning(UserWarning):
    """The events of a growth are not simply what happened."""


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
