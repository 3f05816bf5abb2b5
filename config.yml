# It trains in under a minute on a CPU. Names come from the library, so a new game needs no training.
recipe: default.v1
language: en
assistant_id: matchreel

pipeline:
  # CRFsuite's settings for each of three models, chosen on a sixth of the examples left out of the fit.
  - name: nlu.component.QuestionParser
    labels: {c2: 0.3, max_iterations: 15}
    intents: {c2: 0.2, max_iterations: 15}
    follows: {c2: 0.5, max_iterations: 15}

policies:
  - name: RulePolicy
    enable_fallback_prediction: false
