"""The arithmetic of `blocks`, written out as vector instructions.

The solvers' rows are short, and the compiler's own vectorised loops spend most of their time setting up.
"""

import operator
from collections.abc import Callable
from typing import Any

from llvmlite import ir  # type: ignore[import-untyped]
from numba import types
from numba.extending import intrinsic, lower_builtin, models, register_model, type_callable

from games.combat.odds.kernels.compiled import BLOCK

_VECTOR = ir.VectorType(ir.DoubleType(), BLOCK)
_ZEROS = _VECTOR([0.0] * BLOCK)
_FUSED = ("contract",)
_PLACE = (types.Array(types.float64, 1, "C"), types.int64)


class _BlockType(types.Type):
    """A block that is kept in registers."""


_BLOCK = _BlockType("block")
register_model(_BlockType)(lambda manager, block: models.PrimitiveModel(manager, block, _VECTOR))  # type: ignore[no-untyped-call]


def _address(context: Any, builder: Any, array: Any, at: Any) -> Any:
    data = context.make_array(_PLACE[0])(context, builder, array).data
    return builder.bitcast(builder.gep(data, [at]), _VECTOR.as_pointer())


def _repeated(builder: Any, number: Any) -> Any:
    first = builder.insert_element(_ZEROS, number, ir.IntType(32)(0))
    return builder.shuffle_vector(first, first, ir.VectorType(ir.IntType(32), BLOCK)([0] * BLOCK))


def _load(context: Any, builder: Any, _: Any, place: Any) -> Any:
    return builder.load(_address(context, builder, *place), align=8, typ=_VECTOR)


def _save(context: Any, builder: Any, _: Any, arguments: Any) -> None:
    *place, block = arguments
    builder.store(block, _address(context, builder, *place), align=8)


def _plus(_: Any, builder: Any, __: Any, blocks: Any) -> Any:
    return builder.fadd(*blocks, flags=_FUSED)


def _times(_: Any, builder: Any, __: Any, arguments: Any) -> Any:
    block, factor = arguments
    return builder.fmul(block, _repeated(builder, factor), flags=_FUSED)


def _add_block(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
    call, target, source = (context, builder, signature), arguments[:2], arguments[2:4]
    share = _times(*call, (_load(*call, source), arguments[4]))
    _save(*call, (*target, _plus(*call, (_load(*call, target), share))))


def _total(_: Any, builder: Any, __: Any, arguments: Any) -> Any:
    (block,), half = arguments, BLOCK
    while half := half // 2:
        swap = ir.VectorType(ir.IntType(32), BLOCK)([lane ^ half for lane in range(BLOCK)])
        block = builder.fadd(block, builder.shuffle_vector(block, block, swap))
    return builder.extract_element(block, ir.IntType(32)(0))


def _pruned(_: Any, builder: Any, __: Any, arguments: Any) -> Any:
    block, floor = arguments
    return builder.select(builder.fcmp_ordered(">", block, _repeated(builder, floor)), block, _ZEROS)


def _define(sign: Callable[..., Any], right: Any, emit: Callable[..., Any]) -> None:
    type_callable(sign)(lambda _: lambda one, other: _BLOCK if (one, other) == (_BLOCK, right) else None)
    lower_builtin(sign, _BLOCK, right)(emit)  # type: ignore[no-untyped-call]


_define(operator.add, _BLOCK, _plus)
_define(operator.mul, types.float64, _times)

zeros = intrinsic(lambda _: (_BLOCK(), lambda *_: _ZEROS))
load = intrinsic(lambda _, array, at: (_BLOCK(*_PLACE), _load))
save = intrinsic(lambda _, array, at, block: (types.void(*_PLACE, _BLOCK), _save))
add_block = intrinsic(
    lambda _, target, at, source, source_at, factor: (types.void(*_PLACE * 2, types.float64), _add_block)
)
total = intrinsic(lambda _, block: (types.float64(_BLOCK), _total))
pruned = intrinsic(lambda _, block, floor: (_BLOCK(_BLOCK, types.float64), _pruned))
