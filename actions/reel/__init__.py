"""Reels: choose the events, plan the video, and stitch it from clips that are each encoded once."""
