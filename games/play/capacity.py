"""How much a game may hold, and so how large its file can be. Whatever a game may hold can be imported."""

from games.core.refusal import Refusal, Refused

MB = 2**20

# A log that has reached either of these is full: it takes no further action but the finish.
MAX_ENTRIES = 50_000
MAX_LOG_BYTES = MAX_ENTRIES * 4096

MAX_ENTRY_BYTES = 2 * MB
MAX_STATE_BYTES = 2 * MB
MAX_MEMBER_BYTES = 2 * MB  # of a file: the set-up, or all the notes
MAX_PHOTOS = 24
MAX_PHOTO_BYTES = 8 * MB  # more than the largest picture that is kept takes when it is pure noise

# A full log can still gain its last verdicts, its finish, and an import before and after the finish.
ENTRIES_IN_A_FILE = MAX_ENTRIES + 100
LOG_BYTES_IN_A_FILE = MAX_LOG_BYTES + 2 * MAX_ENTRY_BYTES

# In a file an entry also says what undid it, and what stands in for a secret may be longer than the secret.
_ADDED_TO_AN_ENTRY = 128
ENTRY_BYTES_IN_A_FILE = MAX_ENTRY_BYTES + _ADDED_TO_AN_ENTRY

SEALED_PIECE_BYTES = MB
SEALED_PIECES = LOG_BYTES_IN_A_FILE // SEALED_PIECE_BYTES + 1

# The board, seats, clock, notes and seeds, and the commas and brackets of the rest.
_OTHER_BYTES = 3 * MAX_MEMBER_BYTES + ENTRIES_IN_A_FILE * _ADDED_TO_AN_ENTRY


def in_base64(size: int) -> int:
    return (size + 2) // 3 * 4


# Sealed secrets are entries of the log, compressed and padded, and never take more room than the log may.
LARGEST_FILE = (
    LOG_BYTES_IN_A_FILE
    + in_base64(LOG_BYTES_IN_A_FILE)
    + MAX_PHOTOS * in_base64(MAX_PHOTO_BYTES)
    + _OTHER_BYTES
)


def is_full(version: int, log_bytes: int) -> bool:
    return version >= MAX_ENTRIES or log_bytes >= MAX_LOG_BYTES


def fits_a_file(version: int, log_bytes: int) -> bool:
    return version < ENTRIES_IN_A_FILE and log_bytes <= LOG_BYTES_IN_A_FILE


def log_full() -> Refused:
    message = f"A game holds at most {MAX_ENTRIES} entries, of {MAX_LOG_BYTES // MB} MB in all."
    return Refused(Refusal("log-full", message, ground="malformed"))


def entry_size(entry: str) -> int:
    """The bytes that an entry's JSON adds to the log. One that is too large is refused."""
    if (size := len(entry.encode())) > MAX_ENTRY_BYTES:
        raise too_large(f"An entry may take at most {MAX_ENTRY_BYTES // MB} MB.")
    return size


def check_state(state: str) -> None:
    if len(state) > MAX_STATE_BYTES:
        raise too_large(f"A position may take at most {MAX_STATE_BYTES // MB} MB.")


def check_setup(setup: str) -> None:
    if len(setup.encode()) > MAX_MEMBER_BYTES:
        raise too_large(f"A board with its options may take at most {MAX_MEMBER_BYTES // MB} MB.")


def too_large(message: str) -> Refused:
    return Refused(Refusal("too-large", message, ground="too-large"))
