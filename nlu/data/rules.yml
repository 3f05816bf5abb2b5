version: "3.1"

rules:
  - rule: A button is answered as it stands
    steps: [{intent: press}, {action: action_press}]
  # The action weighs the likeliest intents against the conversation and the library.
  - rule: A message is answered by its best reading
    steps:
      - or:
          - intent: highlights
          - intent: events
          - intent: moment
          - intent: count
          - intent: average
          - intent: share
          - intent: streak
          - intent: whether
          - intent: players
          - intent: teams
          - intent: opponent
          - intent: games
          - intent: score
          - intent: standing
          - intent: record
          - intent: when
          - intent: how
          - intent: where
          - intent: referee
          - intent: attendance
          - intent: lineup
          - intent: stats
          - intent: several
          - intent: refine
          - intent: add
          - intent: longer
          - intent: shorter
          - intent: show
          - intent: more
          - intent: undo
          - intent: start_over
          - intent: accept
          - intent: reject
          - intent: greet
          - intent: thanks
          - intent: goodbye
          - intent: help
          - intent: keep
          - intent: spoilers
          - intent: follow
          - intent: unfollow
          - intent: following
          - intent: news
          - intent: catch_up
          - intent: untold
          - intent: out_of_scope
          - intent: foreign
          - intent: too_long
      - action: action_answer
