# COMER on WoZ 2.0, with MiniLM and the options that go beyond the paper, in minutes on a GPU.
tracker: comer
data:
  - {path: woz2, swap_values: 0.5, credit: "WoZ 2.0 (nmrksic/neural-belief-tracker), Apache-2.0"}
validation:
  - {path: woz2}
model:
  encoder: sentence-transformers/all-MiniLM-L6-v2
  width: 256
  dropout: 0.4
  copying: true
  constrained: true
  resets: 0.05
training:
  epochs: 80
  minutes: 5
  batch_size: 12
  learning_rate: 1.5e-3
  weight_decay: 0.05
  clip: 2
  validations: 20
  workers: 1
