"""Offline: a webcast and a recording become an annotated Game."""
