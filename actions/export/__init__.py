"""Exports for editors and analysts: video at the source's quality, and lists with the source's times."""
