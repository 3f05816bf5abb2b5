"""Thin front ends: the command line, Telegram, the web page and the demo."""
