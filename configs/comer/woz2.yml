# COMER on WoZ 2.0, with MiniLM and the options that go beyond the paper, in a quarter of an hour on a CPU.
tracker: comer
data:
  - {path: woz2, swap_values: 0.3, credit: "WoZ 2.0 (nmrksic/neural-belief-tracker), Apache-2.0"}
validation:
  - {path: woz2}
model:
  encoder: sentence-transformers/all-MiniLM-L6-v2
  width: 128
  dropout: 0.25
  copying: true
  constrained: true
  changes_only: true
  resets: 0.03
training:
  epochs: 30
  batch_size: 4
  learning_rate: 2e-3
  weight_decay: 0.05
  clip: 2
  validations: 6
