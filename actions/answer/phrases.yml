# The bot's words. Braces are filled in by the code.
greet: |-
  Hello! Ask me for the moments of any game in this library, and I will cut the video. For example:
  {examples}
help: |-
  I answer from this library's games, with a video wherever there is a recording.
  • Highlights: a game, a player, a team or a tournament, in as many minutes as you like.
  • Events: by player, team, kind, how it was done, game, period or minute.
  • Facts: how many, who, when, the score, the top scorer.
  Then refine: "only the penalties", "and in the semi?", "make it 2 minutes", "more", "undo", "start over".
  "Spoilers off" hides scores and outcomes. Try:
  {examples}
thanks: You're welcome. Ask for more whenever you like.
goodbye: Bye! The games will be here.
out_of_scope: I only know the games in this library. Ask for highlights, events or facts, or say "help".
empty_library: The library is empty. Its owner can add a game with `matchreel add WEBCAST VIDEO`.
too_long: That is a lot to take in. Please ask in one or two sentences.
started_over: Starting afresh. What would you like to see?
nothing_to_undo: There is nothing to go back to.
nothing_more: That was all of it.
unknown_button: That button is not one of mine, or is too old. Please ask in words.
spoilers_off: "Spoilers are off: I will hide scores and outcomes. Say \"spoilers on\" to see them again."
spoilers_on: Spoilers are on.
would_spoil: Spoilers are off, and the answer would give the result away.
missing: "{names}: not in this library, which holds {holdings}."
untold: Webcasts don't tell me about “{words}”. I know what happened in this library's games, and who played.
beyond: I can't work out “{words}”. I can find events, count them, and tell a game's facts.
not_understood: I did not understand “{words}”. Ask for highlights, events or facts, or say "help".
too_vague: Which game, team or player do you mean?
count_what: What should I count? For example goals, cards, points or games.
which_name: Which {name} do you mean?
which_game: "Which game do you mean? {name} fits {count}:"
left_out: I left out {words}, which I did not understand.
emptied: "Nothing found: the filter ‹{label}› leaves none."
emptied_of: "Nothing found: {count} before the filter ‹{label}›, which leaves none."
nothing_told: Nothing found in the webcasts of these games.
counted: Counted over {games} in this library.
page: "Showing {first}–{last} of {total}. Say \"more\" for the rest."
no_recording: There is no recording of {what}, so no video.
reel: "Video: {length}, {clips}."
reel_in_parts: "Video: {length} in {parts} parts, {clips}."
unrecorded: "{count} not recorded."
reel_goes_on: "{clips} more did not fit. Say \"more\" for them."
not_recorded: not recorded
longest_highlights: Highlights run to {minutes} minutes at most.
no_final: This library holds no final of these {count} games, so I can't tell who won.
not_in_webcast: The webcast does not tell.
by_then: "{score} by then ({within} in that time)"
won: "{winner} beat {loser}"
drawn: A draw
undecided: Not decided
and_more: and {count} more
so: Yes.
not_so: No.

buttons:
  more: More
  longer: Longer
  shorter: Shorter
  best: The best of them
  clips: Show the clips
  highlights: Highlights
  game_highlights: Highlights of the game
  all: All {events}
  play: ▶ {what}
  take_off: ✕ {what}
  reveal: Tell me anyway

asks:
  highlights: Highlights
  events: ""
  count: How many
  whether: ""
  who: Who
  leader: Most
  when: When
  where: Venue
  result: Score
  winner: Winner
  referee: Referee
  attendance: Attendance
  teams: Teams
  opponents: Opponents
  games: Games
  table: Table
  lineup: Line-up
  profile: Figures
  statistic: Statistics
  biggest_win: Biggest wins

# How a filter reads in a reply's heading, in the order in which they stand there.
facets:
  event: "{}"
  clip: "{}"
  player: "{}"
  by: "by {}"
  assist: "assisted by {}"
  goalkeeper: "saved by {}"
  fouled: "on {}"
  team: "{}"
  how: "{}"
  haul: "{}"
  words: "{}"
  outcome: "{}"
  opponent: "against {}"
  playing: "{}"
  score: "ended {}"
  game: "{}"
  stage: "{}"
  group: "{}"
  competition: "{}"
  season: "{}"
  year: "{}"
  dates: "{}"
  venue: "at {}"
  sport: "{}"
  period: "{}"
  minutes: "{}"
  opening: "{}"
  closing: "{}"
  stoppage: "{}"
