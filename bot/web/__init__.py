"""The page: the library, the conversation and its reels, and the editor. Each module has one group of addresses."""
