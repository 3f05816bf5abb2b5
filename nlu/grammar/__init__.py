"""Mentions become a Query, by rules over their kinds and their order."""
