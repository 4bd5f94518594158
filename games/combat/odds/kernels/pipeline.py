"""Numba's compiler without reference counting, which would double the time of a sea battle."""

from typing import Any

from llvmlite import binding  # type: ignore[import-untyped]
from numba.core.compiler import Compiler

# The loops are short, so unrolling them only adds branches, and seconds to the compiling.
binding.set_option("", "-unroll-runtime=false")
binding.set_option("", "-unroll-allow-partial=false")


class Uncounted(Compiler):
    """Passing arrays and taking slices cost next to nothing in what it compiles."""

    def __init__(
        self, typing: Any, target: Any, library: Any, args: Any, returns: Any, flags: Any, locals: Any
    ) -> None:
        flags.nrt = False
        super().__init__(typing, target, library, args, returns, flags, locals)  # type: ignore[no-untyped-call]
