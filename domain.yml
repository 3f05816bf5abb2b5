version: "3.1"

intents:
  - ask_highlights: &words_only {use_entities: []}
  - ask_events: *words_only
  - ask_fact: *words_only
  - follow_up: *words_only
  - press: *words_only
  - accept: *words_only
  - more: *words_only
  - undo: *words_only
  - start_over: *words_only
  - greet: *words_only
  - help: *words_only
  - thanks: *words_only
  - goodbye: *words_only
  - out_of_scope: *words_only

# The kinds of nlu.mention.Mention.
entities: [player, team, event, detail, scope, outcome, length, nth, nth_game, statistic, cue, missing, untold, beyond, word]

slots:
  # An actions.answer.memory.Conversation, as JSON. It expires by itself.
  conversation:
    type: any
    mappings:
      - type: custom

actions: [action_answer, action_press, action_accept, action_more, action_undo, action_start_over, action_chat]

session_config:
  session_expiration_time: 0
  carry_over_slots_to_new_session: false
