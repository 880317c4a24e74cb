# Trains TripPy on one bot's dialogues, such as those that `rasa train` generates, on two CPU cores.
tracker: trippy
data:
  - {swap_values: 0.3}
model:
  encoder: sentence-transformers/all-MiniLM-L6-v2
  history: 0
  dropout: 0.1
  gate_weight: 0.5
  slot_attention: true
  system_spans: true
  choices: true
  withdrawals: true
  resets: 0.05
  encoder_dropout: 0
  train_embeddings: false
  head_rate: 10
training:
  steps: 1000
  minutes: 11
  batch_size: 4
  learning_rate: 2e-4
  warmup: 0.1
  validations: 0
