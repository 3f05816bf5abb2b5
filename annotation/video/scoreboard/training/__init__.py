"""Fitting the three networks that read a scoreboard, to drawn ones. Nothing here runs in a scan."""
