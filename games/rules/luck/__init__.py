"""The luck report: what each power's dice should have done, against what they did. See docs/dice.md."""

from games.rules.luck.report import LuckReport, luck_report
from games.rules.luck.throws import Throw, throws_in

__all__ = ["LuckReport", "Throw", "luck_report", "throws_in"]
