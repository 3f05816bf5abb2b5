"""The conversation and the library fill what a message leaves open."""
