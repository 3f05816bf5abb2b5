"""The library of stored games, and the index that searches it."""
