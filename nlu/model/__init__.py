"""The trained part: what a message wants, and the role of each of its words."""
