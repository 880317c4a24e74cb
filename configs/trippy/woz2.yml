# TripPy on WoZ 2.0, with MiniLM and the options that go beyond the paper, in minutes on a GPU.
tracker: trippy
data:
  - {path: woz2, swap_values: 0.5, credit: "WoZ 2.0 (nmrksic/neural-belief-tracker), Apache-2.0"}
validation:
  - {path: woz2}
model:
  encoder: sentence-transformers/all-MiniLM-L6-v2
  history: 1
  gate_weight: 0.6
  slot_attention: true
  system_spans: true
  choices: true
  resets: 0.05
  train_embeddings: false
  head_rate: 5
training:
  epochs: 40
  minutes: 5
  batch_size: 8
  learning_rate: 1.5e-4
  warmup: 0.1
  weight_decay: 0.05
  validations: 20
  workers: 1
