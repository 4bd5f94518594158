"""Service dice: derived from a secret seed and a counter, so that anyone can recheck them later."""

import hashlib
import hmac
import random
import secrets
from typing import Protocol


class Dice(Protocol):
    def roll(self, count: int) -> tuple[int, ...]: ...


def new_seed() -> str:
    return secrets.token_hex(32)


def seed_hash(seed: str) -> str:
    """What is published while the seed is secret: SHA-256 of its bytes."""
    return hashlib.sha256(bytes.fromhex(seed)).hexdigest()


def face(seed: str, counter: int) -> int:
    """Die number `counter`: of HMAC-SHA-256(seed, "counter:block"), the first usable byte mod 6, plus 1."""
    block = 0
    while True:
        for byte in hmac.digest(bytes.fromhex(seed), f"{counter}:{block}".encode(), "sha256"):
            if byte < 252:  # a multiple of 6, so no face is favoured
                return byte % 6 + 1
        block += 1


class SeededDice:
    """A game's own dice. `faces` keeps what was rolled, from die number `first` on."""

    def __init__(self, seed: str, first: int = 0) -> None:
        self._seed = seed
        self.first = first
        self.faces: list[int] = []

    def roll(self, count: int) -> tuple[int, ...]:
        start = self.first + len(self.faces)
        rolled = tuple(face(self._seed, start + n) for n in range(count))
        self.faces.extend(rolled)
        return rolled


class PracticeDice:
    """Quick, repeatable dice for simulations. Never a game's dice."""

    def __init__(self, seed: int) -> None:
        self._random = random.Random(seed)

    def roll(self, count: int) -> tuple[int, ...]:
        return tuple(self._random.choices(range(1, 7), k=count))


class RollNeeded(Exception):
    """A preview has reached the first roll, which nobody may see before it is committed."""


class NoDice:
    """The dice of a preview."""

    def roll(self, count: int) -> tuple[int, ...]:
        if count:
            raise RollNeeded
        return ()
