version: "3.1"

# docs/understanding.md says what each intent, entity and role means.
intents:
  - press: &words_only {use_entities: []}
  - highlights: *words_only
  - events: *words_only
  - moment: *words_only
  - count: *words_only
  - average: *words_only
  - share: *words_only
  - streak: *words_only
  - whether: *words_only
  - players: *words_only
  - teams: *words_only
  - opponent: *words_only
  - games: *words_only
  - score: *words_only
  - standing: *words_only
  - record: *words_only
  - when: *words_only
  - how: *words_only
  - where: *words_only
  - referee: *words_only
  - attendance: *words_only
  - lineup: *words_only
  - stats: *words_only
  - several: *words_only
  - refine: *words_only
  - add: *words_only
  - longer: *words_only
  - shorter: *words_only
  - show: *words_only
  - more: *words_only
  - undo: *words_only
  - start_over: *words_only
  - accept: *words_only
  - reject: *words_only
  - greet: *words_only
  - thanks: *words_only
  - goodbye: *words_only
  - help: *words_only
  - keep: *words_only
  - spoilers: *words_only
  - follow: *words_only
  - unfollow: *words_only
  - following: *words_only
  - news: *words_only
  - catch_up: *words_only
  - vertical: *words_only
  - square: *words_only
  - wide: *words_only
  - with_replays: *words_only
  - no_replays: *words_only
  - drop: *words_only
  - move: *words_only
  - rename: *words_only
  - save: *words_only
  - saved: *words_only
  - open: *words_only
  - delete: *words_only
  - untold: *words_only
  - out_of_scope: *words_only
  - foreign: *words_only
  - too_long: *words_only

entities:
  - player: {roles: [assist, other, near, not, drop]}
  - team: {roles: [against, game, not, drop]}
  - event: {roles: [not, drop]}
  - game: {roles: [before, after, not, drop]}
  - time: {roles: [not, drop]}
  - outcome: {roles: [not]}
  - order: {roles: [not]}
  - length
  - most
  - fewest
  - amount
  - each
  - conceded
  - detail
  - hide
  - reveal
  - split
  - shape: {roles: [not]}
  - replays: {roles: [not]}
  - place: {roles: [start, end]}
  - name

slots:
  # An actions.answer.memory.Conversation, as JSON. It expires by itself.
  conversation:
    type: any
    mappings:
      - type: custom

actions: [action_answer, action_press]

session_config:
  session_expiration_time: 0
  carry_over_slots_to_new_session: false
