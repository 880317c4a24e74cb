# TripPy on WoZ 2.0 in a few minutes on two CPU cores.
tracker: trippy
data:
  - {path: woz2, swap_values: 0.5, credit: "WoZ 2.0 (nmrksic/neural-belief-tracker), Apache-2.0"}
validation:
  - {path: woz2}
model:
  encoder: sentence-transformers/all-MiniLM-L6-v2
  history: 0
  dropout: 0.1
  gate_weight: 0.5
  slot_attention: true
  system_spans: true
  choices: true
  resets: 0.1
  encoder_dropout: 0
  train_embeddings: false
  head_rate: 10
training:
  steps: 600
  minutes: 14
  batch_size: 4
  learning_rate: 2e-4
  warmup: 0.1
  validations: 3
