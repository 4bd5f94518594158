"""The sums of `blocks`, written out as vector instructions.

The solvers' rows are short, and the compiler's own vectorised loops spend most of their time setting up.
"""

from typing import Any

from llvmlite import ir  # type: ignore[import-untyped]
from numba import types
from numba.extending import intrinsic

from games.combat.odds.kernels.compiled import BLOCK

_VECTOR = ir.VectorType(ir.DoubleType(), BLOCK)
_FUSED = ("contract",)


class _Emitter:
    def __init__(self, context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        self._context, self._builder, self._types, self._arguments = (
            context,
            builder,
            signature.args,
            arguments,
        )

    def _address(self, argument: int, shift: int) -> Any:
        """In the array that is this argument, at the index that is the next."""
        array = self._context.make_array(self._types[argument])(
            self._context, self._builder, self._arguments[argument]
        )
        index = self._builder.add(self._arguments[argument + 1], ir.IntType(64)(shift))
        return self._builder.bitcast(self._builder.gep(array.data, [index]), _VECTOR.as_pointer())

    def load(self, argument: int, shift: int = 0) -> Any:
        return self._builder.load(self._address(argument, shift), align=8, typ=_VECTOR)

    def store(self, argument: int, block: Any) -> None:
        self._builder.store(block, self._address(argument, 0), align=8)

    def repeated(self, argument: int) -> Any:
        block = _VECTOR(ir.Undefined)
        for lane in range(BLOCK):
            block = self._builder.insert_element(block, self._arguments[argument], ir.IntType(32)(lane))
        return block

    def times(self, one: Any, other: Any) -> Any:
        return self._builder.fmul(one, other, flags=_FUSED)

    def plus_product(self, base: Any, one: Any, other: Any) -> Any:
        return self._builder.fadd(base, self.times(one, other), flags=_FUSED)


_PLACE = (types.Array(types.float64, 1, "C"), types.int64)


def _add_block(_: Any, target: Any, at: Any, source: Any, source_at: Any, factor: Any) -> Any:
    def emit(*call: Any) -> None:
        code = _Emitter(*call)
        code.store(0, code.plus_product(code.load(0), code.load(2), code.repeated(4)))

    return types.void(*_PLACE * 2, types.float64), emit


def _roll_block(
    _: Any, target: Any, at: Any, one: Any, one_at: Any, other: Any, other_at: Any, miss: Any, hit: Any
) -> Any:
    def emit(*call: Any) -> None:
        code = _Emitter(*call)
        here, before = (code.plus_product(*(code.load(array, by) for array in (0, 2, 4))) for by in (0, -1))
        code.store(0, code.plus_product(code.times(here, code.repeated(6)), before, code.repeated(7)))

    return types.void(*_PLACE * 3, types.float64, types.float64), emit


add_block, roll_block = intrinsic(_add_block), intrinsic(_roll_block)
