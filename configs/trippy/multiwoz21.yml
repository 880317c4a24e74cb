# TripPy on MultiWOZ 2.1, with MiniLM and the options that go beyond the paper, in minutes on a GPU.
tracker: trippy
data:
  - {path: multiwoz21, swap_values: 0.3, credit: "MultiWOZ 2.1 (Eric et al.), MIT"}
validation:
  - {path: multiwoz21, take: 500}
model:
  encoder: sentence-transformers/all-MiniLM-L6-v2
  dropout: 0.2
  gate_weight: 0.6
  slot_attention: true
  system_spans: true
  choices: true
  withdrawals: true
  resets: 0.03
  head_rate: 4
training:
  epochs: 16
  minutes: 5.5
  batch_size: 24
  learning_rate: 2.5e-4
  warmup: 0.06
  weight_decay: 0.05
  validations: 6
  workers: 1
