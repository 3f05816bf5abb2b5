"""Fits a sport's alignment models to labelled broadcasts."""
