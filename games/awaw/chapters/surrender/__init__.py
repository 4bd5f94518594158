"""Resistance and surrender, the U.S. election, victory, and Pearl Harbor."""

from games.awaw.chapters.surrender import election, pearl_harbor, sheet

CHAPTERS = (sheet.CHAPTER, election.CHAPTER, pearl_harbor.CHAPTER)
