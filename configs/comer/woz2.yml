# COMER on WoZ 2.0, with BERT-base and the options that go beyond the paper, in twenty minutes on a CPU.
tracker: comer
data:
  - {path: woz2, swap_values: 0.3, credit: "WoZ 2.0 (nmrksic/neural-belief-tracker), Apache-2.0"}
validation:
  - {path: woz2}
model:
  encoder: google-bert/bert-base-uncased
  width: 128
  dropout: 0.25
  copying: true
  constrained: true
  changes_only: true
  resets: 0.03
training:
  epochs: 30
  minutes: 19
  batch_size: 4
  learning_rate: 2e-3
  weight_decay: 0.05
  clip: 2
  validations: 3
