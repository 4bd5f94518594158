"""The luck report: each power's expected dice against its actual ones. See docs/reference/dice.md."""

from games.rules.luck.report import LuckReport, luck_report
from games.rules.luck.throws import Throw, throws_in

__all__ = ["LuckReport", "Throw", "luck_report", "throws_in"]
