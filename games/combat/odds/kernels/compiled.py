"""How the inner loops are compiled: cached on disk, and without the GIL so that other threads run."""

import os
import zlib
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Ints = NDArray[np.signedinteger[Any]]
Function = TypeVar("Function", bound=Callable[..., Any])

BLOCK = 8  # numbers that are worked on at once
INTERPRETED = os.environ.get("NUMBA_DISABLE_JIT") == "1"

# A constant or narrow argument would compile a function once more, and a signed index is tested for wrapping.
wide = cast(Callable[[Any], int], int if INTERPRETED else np.int64)
unsigned = cast(Callable[[Any], int], int if INTERPRETED else np.uint64)

_OPTIONS: dict[str, Any] = {"nogil": True, "error_model": "numpy", "no_cfunc_wrapper": True}
_SOURCES = zlib.crc32(b"".join(path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.py"))))


def _jit(function: Function, **options: Any) -> Function:
    if INTERPRETED:
        return function
    import numba

    return cast(Function, numba.njit(**options)(function))


def _uncounted() -> dict[str, Any]:
    if INTERPRETED:
        return {}
    from games.combat.odds.kernels.pipeline import Uncounted

    return {"pipeline_class": Uncounted}


def compiled(function: Function, **options: Any) -> Function:
    """An entry point, called from Python.

    Numba would notice a change only in the function's own file, so its cache is named after them all.
    """
    function.__qualname__ += f"_{_SOURCES:08x}"
    try:
        return _jit(function, cache=True, **_OPTIONS, **options)
    except RuntimeError:  # there is no writable folder for a cache
        return _jit(function, **_OPTIONS, **options)


def in_place(function: Function) -> Function:
    """An entry point that, like an `inner` function, works only in the arrays that it is given."""
    return compiled(function, **_uncounted())


def inner(function: Function, **options: Any) -> Function:
    """Called only by compiled code, and cached as part of it. It may not allocate or return arrays."""
    return _jit(function, no_cpython_wrapper=True, **_uncounted(), **_OPTIONS, **options)


def inlined(function: Function) -> Function:
    """As `inner`, where a call would cost as much as the work."""
    return inner(function, forceinline=True)


def folded(function: Function) -> Function:
    """Made part of its one caller before compiling. Each level of calls optimises all below it again."""
    return _jit(function, inline="always")
