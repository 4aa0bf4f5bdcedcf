"""What a parent and its child say to each other, and how it travels down a pipe."""

import io
import pickle
import struct
import sys
from typing import IO, Any, NamedTuple

from coach.source.program import Program
from coach.verdict.results import Failure

MAX_MESSAGE = 30_000_000  # bytes
LENGTH = struct.Struct("!I")  # comes before each message


# From the parent


class Prepare(NamedTuple):
    """The first message: load now whatever does not depend on a student's text."""

    function: str  # a dotted name, which is called with `courses`
    courses: tuple[str, ...]
    jobs: tuple[str, ...]  # the dotted names of the functions that jobs will call
    keep: bool  # whether to stay for more than one job


class Job(NamedTuple):
    """Call `function(context, request)`. `inside/context.py` says what a context is."""

    function: str  # a dotted name, so that the parent need not import it
    program: Program
    request: object
    project: str  # the folder of the program's project, if it is one
    marking: bool  # whether it is somebody else's file
    scratch: str = ""  # an empty folder, which is all that the job may change


class Cancel(NamedTuple):
    """The job in hand is no longer wanted."""


# From the child. Anything else that it sends is news of the job in hand.


class Ready(NamedTuple):
    """It is as clean as a new child, and is waiting for a job."""


class Alive(NamedTuple):
    """It is still at work, so its silence is no sign of trouble."""


class Done(NamedTuple):
    """The job has given an answer, or has raised a Failure."""

    answer: object = None
    failure: Failure | None = None


class OnlyData(pickle.Unpickler):
    """Reads a child's message, which may hold nothing that could run code."""

    def find_class(self, module: str, name: str) -> Any:
        if module.startswith("coach.") and module in sys.modules:
            kind = vars(sys.modules[module]).get(name)
            if isinstance(kind, type) and issubclass(kind, tuple | Failure):
                return kind
        raise pickle.UnpicklingError(f"{module}.{name} is not plain data")


def send(pipe: IO[bytes], message: object) -> None:
    data = pickle.dumps(message)
    pipe.write(LENGTH.pack(len(data)) + data)
    pipe.flush()


def next_in(pipe: IO[bytes]) -> bytes:
    """Wait for the bytes of one message. Raise EOFError if no more will come."""
    start = pipe.read(LENGTH.size)
    if len(start) < LENGTH.size:
        raise EOFError
    (length,) = LENGTH.unpack(start)
    if length > MAX_MESSAGE:
        raise EOFError
    data = pipe.read(length)
    if len(data) < length:
        raise EOFError
    return data


def from_parent(pipe: IO[bytes]) -> Any:
    return pickle.loads(next_in(pipe))


def from_child(pipe: IO[bytes]) -> Any:
    """Wait for a message. Raise EOFError if the child has ended, or talks nonsense."""
    data = next_in(pipe)
    try:
        return OnlyData(io.BytesIO(data)).load()
    except Exception as error:  # damaged data can raise almost anything
        raise EOFError from error
