"""A list kept on disk, for what is too long to hold in memory."""

import io
import pickle
import tempfile
from collections.abc import Iterator
from typing import Any, Generic, Self, TypeVar

T = TypeVar("T")


class Spool(Generic[T]):
    """Its file has no name, so the system removes it however the process ends."""

    def __init__(self) -> None:
        self._file = tempfile.TemporaryFile()  # noqa: SIM115
        self._starts: list[int] = []

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: Any) -> None:
        self._file.close()

    def __len__(self) -> int:
        return len(self._starts)

    def __iter__(self) -> Iterator[T]:
        return map(self._read, self._starts)

    def __getitem__(self, index: int) -> T:
        return self._read(self._starts[index])

    @property
    def size(self) -> int:
        return self._file.seek(0, io.SEEK_END)

    def append(self, item: T) -> None:
        self._starts.append(self.size)
        pickle.dump(item, self._file)

    def pop(self) -> T:
        item = self._read(self._starts[-1])
        self._file.truncate(self._starts.pop())
        return item

    def _read(self, start: int) -> T:
        self._file.seek(start)
        item: T = pickle.load(self._file)
        return item
