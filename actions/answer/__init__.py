"""Answering a Query in words, suggestions and the plan of a reel."""
