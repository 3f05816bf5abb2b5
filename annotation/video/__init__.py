"""Video analysis: what a recording shows, found without its webcast."""
