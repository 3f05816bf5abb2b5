"""From a parsed message to the Queries that it could mean, ranked by the conversation and the library."""
