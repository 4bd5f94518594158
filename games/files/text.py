"""The text of a file, in whichever encoding a spreadsheet or an editor saved it."""

import chardet

from games.core.refusal import malformed

# What Windows and Macs write. Given every encoding it knows, chardet takes short lists for rare ones.
_ENCODINGS = (
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"),
    *(f"cp{page}" for page in range(1250, 1258)),
    *("cp932", "cp949", "gb18030", "big5hkscs", "mac-roman"),
)


def decode(data: bytes) -> str:
    found = chardet.detect(data, max_bytes=len(data) + 1, include_encodings=_ENCODINGS)
    try:
        return data.decode(found["encoding"] or "")
    except (LookupError, UnicodeError):
        raise malformed("This is not text. Save it as xlsx or CSV UTF-8.") from None
