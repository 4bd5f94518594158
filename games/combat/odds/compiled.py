"""How the inner loops are compiled: cached on disk, and without the GIL so that other threads run.

Numba notices a change only in a function's own file, so compiled functions call none from another file.
"""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]
Function = TypeVar("Function", bound=Callable[..., Any])

_OPTIONS: dict[str, Any] = {
    "nogil": True,
    "error_model": "numpy",
    "fastmath": {"contract", "reassoc"},
    "no_cfunc_wrapper": True,
}


def compiled(function: Function) -> Function:
    """An entry point, called from Python."""
    return cast(Function, numba.njit(cache=True, **_OPTIONS)(function))


def inner(function: Function) -> Function:
    """Called only by compiled code, and cached as part of it. It may not allocate or return arrays.

    Without reference counting, passing arrays and taking slices cost next to nothing.
    """
    return cast(Function, numba.njit(no_cpython_wrapper=True, _nrt=False, **_OPTIONS)(function))
