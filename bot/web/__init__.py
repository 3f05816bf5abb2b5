"""The page: the conversation, and each game's timeline for checking and correcting its clips."""
