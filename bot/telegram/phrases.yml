# What the bot says of itself. Its answers are worded in `actions`.
menu:
  ask: Ask a question (needed only in groups)
  games: List the games
  new: List the games that are new
  follow: Follow a team or a player
  unfollow: Stop following one
  spoilers: Hide or show scores
  reset: Start a new conversation
  help: Show what you can ask

# The commands that stand for a message.
meanings:
  start: hello
  help: help
  games: which games are here
  new: what's new
  follow: who do I follow
  unfollow: unfollow
  reset: start over

private: This bot is private. Ask its owner for an invitation link, or to allow your id, {user}.
only_text: I can only read text. /help shows what you can ask.
too_fast: That is more than I can keep up with, so I am skipping your messages for a few seconds.
too_many_videos: I am still making your earlier videos, so I have skipped this one. Ask again once they are here.
failed: Something went wrong on my side, and I could not answer that.
no_video: I could not make or send that video. The owner of this bot can see why.
too_large: That video is larger than Telegram lets me send. Please ask for a shorter one.
maybe_sent: The connection broke while I was sending the video. If it does not arrive, please ask again.
stopping: I am being stopped and could not finish that. Please ask again when I am back.
