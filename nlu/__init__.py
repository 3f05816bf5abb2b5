"""Understanding: a message and the last Query become the next Query."""
