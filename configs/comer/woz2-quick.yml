# COMER on WoZ 2.0 in a few minutes on two CPU cores.
tracker: comer
data:
  - {path: woz2, swap_values: 0.5, credit: "WoZ 2.0 (nmrksic/neural-belief-tracker), Apache-2.0"}
validation:
  - {path: woz2}
model:
  encoder: sentence-transformers/all-MiniLM-L6-v2
  width: 128
  dropout: 0.1
  copying: true
  constrained: true
  resets: 0.1
training:
  steps: 900
  minutes: 14
  batch_size: 4
  learning_rate: 2e-3
  clip: 2
  validations: 3
