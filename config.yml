# Light on purpose: it trains in seconds on a CPU. Names come from the library, so a new game needs no training.
recipe: default.v1
language: en
assistant_id: matchreel

pipeline:
  - name: nlu.component.MentionTokenizer
  - name: CountVectorsFeaturizer
    max_ngram: 2
  - name: CountVectorsFeaturizer
    analyzer: char_wb
    min_ngram: 3
    max_ngram: 4
  - name: LogisticRegressionClassifier
    max_iter: 300

policies:
  - name: RulePolicy
    enable_fallback_prediction: false
