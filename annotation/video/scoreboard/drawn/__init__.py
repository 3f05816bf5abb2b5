"""Made-up scoreboards with known truth. Real designs are too few to learn from, so they are kept for judging."""
