version: "3.1"

rules:
  - {rule: ask_highlights, steps: [{intent: ask_highlights}, {action: action_answer}]}
  - {rule: ask_events, steps: [{intent: ask_events}, {action: action_answer}]}
  - {rule: ask_fact, steps: [{intent: ask_fact}, {action: action_answer}]}
  - {rule: follow_up, steps: [{intent: follow_up}, {action: action_answer}]}
  - {rule: press, steps: [{intent: press}, {action: action_press}]}
  - {rule: accept, steps: [{intent: accept}, {action: action_accept}]}
  - {rule: more, steps: [{intent: more}, {action: action_more}]}
  - {rule: undo, steps: [{intent: undo}, {action: action_undo}]}
  - {rule: start_over, steps: [{intent: start_over}, {action: action_start_over}]}
  - {rule: greet, steps: [{intent: greet}, {action: action_chat}]}
  - {rule: help, steps: [{intent: help}, {action: action_chat}]}
  - {rule: thanks, steps: [{intent: thanks}, {action: action_chat}]}
  - {rule: goodbye, steps: [{intent: goodbye}, {action: action_chat}]}
  - {rule: out_of_scope, steps: [{intent: out_of_scope}, {action: action_chat}]}
