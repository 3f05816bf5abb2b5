# The bot's words. Braces are filled in by the code.

# For the intents that ask no question.
greet: |-
  Hello! Ask me for the moments of any game in this library, and I will cut the video. For example:
  {examples}
help: |-
  I answer from this library's games, with a video wherever there is a recording.
  • Highlights: a game, a player, a team or a tournament, in as many minutes as you like.
  • Events: by player, team, kind, how it was done, game, period or minute.
  • Facts: how many, who, when, the score, the top scorer, averages, percentages, tables.
  Then refine: "only the penalties", "and in the semi?", "make it 2 minutes", "more", "undo", "start over".
  Edit the reel: "drop the second clip", "put the winner first", "no replays", "as a story", "call it Derby day", "save this".
  "Follow" a team or a player to hear of their new games, and ask "what's new".
  While a game is on: "what did I miss", "score?", "last goal", "follow every Curry three".
  "Spoilers off" hides scores and outcomes. Try:
  {examples}
thanks: You're welcome. Ask for more whenever you like.
goodbye: Bye! The games will be here.
accept: What would you like to see?
reject: Sorry. Tell me what to change, such as "I meant the final", or say "undo".
keep: >-
  The video is an ordinary file. In Telegram or on the page, download it from its own menu. In the
  terminal, copy it from the path shown. To keep it here, say "save this as" and a name.
more: That was all of it.
undo: There is nothing to go back to.
start_over: Starting afresh. What would you like to see?
vague: Which game, team or player do you mean?
out_of_scope: I only know the games in this library. Ask for highlights, events or facts, or say "help".
untold: I can't tell that from a play-by-play. I know what happened in this library's games, and who played.
foreign: Sorry, English only.
too_long: That is a lot to take in. Please ask in one or two sentences.

following: You follow {names}.
following_nobody: You follow nobody. Say "follow" and a team or a player.
follow_promise: Telegram sends you the big plays while a game is on, and the highlights after it. "What's new" lists the games.
follow_unknown: "Not in this library yet, so check the spelling: {names}."
follow_whom: Which team or player do you want to follow?
follow_which: Several have that name. Say {names}.
follow_too_many: You can follow at most {most} teams and players.
unfollow_whom: Say "unfollow" and a name, or "unfollow all".
unfollowed: You no longer follow {names}.
news: "New in the library:"
news_followed: "New, of those you follow:"
news_of_others: "Nothing new of those you follow. Also new:"
no_news: Nothing new has been added.
announcement: A new game, since you follow {name}.
period_reel: "{game}: the best of {period}"
taken_back: "Taken back, and it does not count: {what}"
stands_after_all: "It stands after all: {what}"
nothing_missed: Nothing has happened since you last asked.
only_spotted: "{games}: there is no play-by-play, so I know only the scores and the tags."
men_and_women: I took the men and the women of {teams} for one team.

example_highlights: 5 best minutes of {game}
example_events: All {events} by {player}
example_count: How many {events} did {team} have?
empty_library: The library is empty. Its owner has to add a game first.
unknown_button: That button is not one of mine, or is too old. Please ask in words.
lapsed: Our last conversation ended after an hour's pause.
spoilers_off: "Spoilers are off: I will hide scores and outcomes. Say \"spoilers on\" to see them again."
spoilers_on: Spoilers are on.
would_spoil: Spoilers are off, and the answer could give the result away.
missing: "{names}: not in this library, which holds {holdings}."
which_name: Which one do you mean?
which_game: "Which game do you mean? {count} fit:"
emptied: Nothing found for “{what}”.
none_of_kind: No {what} found.
none_fit: None fits that.
nothing_told: Nothing found in the webcasts of these games.
untold_words: The commentary has nothing on {words}.
understood: "Read as: {heading}."
counted: Counted over {games} in this library.
one_video: I make one video at a time, so ask again for the other.

page: "Showing {first}–{last} of {total}. Say \"more\" for the rest."
no_recording: There is no recording of {what}, so no video.
reel: "Video: {length}, {clips}."
reel_in_parts: "Video: {length} in {parts} parts, {clips}."
discreet_reel: The video adds no scores of its own.
unrecorded: "{count} not recorded."
not_recorded: not recorded
partly_recorded: Only part of {games} is recorded.
left_out: This leaves out {events}. Say "longer" for more.
reel_goes_on: "{clips} more did not fit. Say \"more\" for them."
longest_highlights: Highlights run to {minutes} minutes at most.

no_reel: There is no reel to change yet. Ask for one first.
which_clip: Which clip do you mean? Say its number, as in "{example}".
clips_hidden: Spoilers are off, so I can only find a clip by its place, as in "drop the second clip".
no_such_clip: None of this reel's {clips} fits that.
all_clips_dropped: That would leave no clip.
no_clips_left: The games of this reel are not in the library now.
clips_gone: "Left out, since the library does not hold them now: {clips}."
which_title: What should it be called? Say "call it" and the title.
saved: "Saved as “{name}”. Ask for it by that name, or say \"my reels\"."
saved_again: "“{name}” is now this reel."
name_taken: "You already have a reel called “{name}”. Say another name, or delete that one first."
saved_reels: "Saved reels:"
no_saved_reels: No reel is saved. Say "save this as" and a name.
no_such_reel: "You have no saved reel called “{name}”."
which_reel: Which reel do you mean?
deleted: "“{name}” is deleted."

so: "Yes: "
not_so: "No: "
never: not in any of these games.
no_such_game: not in any such game here.
not_in_webcast: The webcast does not tell.
own_goals: plus {count}
and_more: and {count} more
average: "{value} {unit} a game ({total} in {games})"
streak: "{games} in a row"
few_attempts: Those with under a quarter of the most attempts are left out.
crowds: "{total} in all, {average} on average."
started: "Yes: {name} started."
did_not_start: "No: {name} did not start."
by_then: "{within} in that time, for {score} by then"
won: "{winner} won by {margin}"
won_on_penalties: "{winner} won on penalties"
drawn: A draw
so_far: So far
undecided: Not decided
record: "{team}: won {won}, drew {drawn}, lost {lost}, goals {scored}–{conceded}"
wins_and_losses: "{team}: {won}–{lost} (won {won}, lost {lost})"
champions: "{team} won it."
placed: "{team} came {place}."
in_group: "{team} came {place} in group {group}."
went_out: They went out in the group stage.
went_through: "{teams} went through."
reached: "{team} reached the {stage}."
no_final: This library holds no final of these {count} games, so I can't tell who won.

doubts:
  unused: I could not use {words}.
  unknown_name: I took {words} for a name.
  guessed_name: I guessed whom you meant by {words}.
  namesake: Others have that name too; I took the likeliest.
  not_in_commentary: The commentary does not say {words}, so this is my best guess.
  likeliest: More than one fits, so this is the likeliest.
  nearest: Nothing fits all of that, so this is the nearest.
  no_game_to_step_from: I do not know which game to count on from.
  nobody_in_mind: I do not know whom you mean, so this is everyone's.
  close_call: I may have misread that.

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
  put_back: ＋ {what}
  rival: "Or: {what}"
  side: Only the {side} games
  reveal: Tell me anyway
  restore: Bring it back
  reveal_clips: Show me anyway

titles:
  whose all: "{whose} {what}"
  whose some: "{whose} {what}"
  whose best: The best of {name}
  all: The {what}
  some: "{what}"
  best: Highlights

# The parts of a heading.
edits: {edited: edited, replays True: with replays, replays False: no replays, square: square, vertical: vertical}
shows:
  highlights: Highlights
  total: How many
  average: Average
  share: Share
  streak: Longest run
  account: When and how
  rows: Which {rows}
  figures: Figures
  record: Record
  standing: Standing
  score: Score
  opponent: Opponents
  venue: Venue
  referee: Referee
  attendance: Attendance
  lineup: Line-up
ranks: {most: Most, fewest: Fewest}
ranked: {teams: by team, games: by game}
measures: {margin: margin, deficit: deficit overcome, attendance: spectators}
each: {game: in a game, period: in a period}
bounds: {all: in every game, none: none at all, least: "{least} or more", most: "{most} or fewer", exactly: "exactly {most}"}
picks: {time: "{place}", minute: "{place} by the clock", worth: "{place} best", distance: "{place} longest", fit: best match}
modifiers: {misses: missed, scored: scored, saved: saved} # after another term
filters:
  negated: not {words}
  player subject: "{name}"
  player player: by {name}
  player assist: assisted by {name}
  player goalkeeper: saved by {name}
  player fouled: on {name}
  player other: with {name}
  player playing: in the games of {name}
  team subject: "{name}"
  team opponent: against {name}
  team playing: "{name}"
  team playing negated: the {name} game
  starting: "{name} as a starter"
  gone: one that is not in the library now
  games: the same {count} games
  no game: a game that is not in this library
  clips: "{count} chosen clips"
  sport: "{value}"
  competition: "{value}"
  season: "{value}"
  year: "{value}"
  stage: "{value}"
  group: group {value}
  venue: at {value}
  recorded: with video
  score: ended {value}
  stoppage: stoppage time
outcomes:
  won: wins
  not won: without a win
  lost: losses
  not lost: unbeaten
  drew: draws
  not drew: no draws
  went_out: going out
  not went_out: not going out
  knocked_out: knocking a team out
  not knocked_out: knocking no team out
  went_through: going through
  not went_through: not going through
  came_back: won from behind
  not came_back: not won from behind
  clean_sheet: clean sheets
  not clean_sheet: no clean sheet
  goalless: goalless
  not goalless: with goals
  at_home: at home
  not at_home: away
  away: away
  not away: at home

# What a count of games is of, and how other measures read.
results: {won: wins, lost: losses, drew: draws, clean_sheet: clean sheets}
values:
  possession: "{value}% possession"
  margin: A margin of {value}
  deficit: Won from {value} behind
  attendance: "{value} spectators"
  difference: a goal difference of {value}
  table points: "{value} points"
