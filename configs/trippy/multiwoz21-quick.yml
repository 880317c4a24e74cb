# TripPy on MultiWOZ 2.1 in a quarter of an hour on a CPU. It reads the new exchange alone.
tracker: trippy
data:
  - {path: multiwoz21, swap_values: 0.2, credit: "MultiWOZ 2.1 (Eric et al.), MIT"}
validation:
  - {path: multiwoz21, take: 200}
model:
  encoder: sentence-transformers/all-MiniLM-L6-v2
  history: 0
  dropout: 0.1
  gate_weight: 0.6
  slot_attention: true
  system_spans: true
  choices: true
  withdrawals: true
  resets: 0.03
  encoder_dropout: 0
  train_embeddings: false
  head_rate: 10
training:
  epochs: 2
  minutes: 13
  batch_size: 4
  learning_rate: 2e-4
  warmup: 0.06
  validations: 1
