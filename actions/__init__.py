"""All that a front end can ask for."""
