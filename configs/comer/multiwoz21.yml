# COMER on MultiWOZ 2.1, with MiniLM and the options that go beyond the paper, in minutes on a GPU.
tracker: comer
data:
  - {path: multiwoz21, swap_values: 0.3, credit: "MultiWOZ 2.1 (Eric et al.), MIT"}
validation:
  - {path: multiwoz21, take: 500}
model:
  encoder: sentence-transformers/all-MiniLM-L6-v2
  dropout: 0.3
  copying: true
  constrained: true
  changes_only: true
  resets: 0.03
training:
  epochs: 20
  minutes: 5.5
  batch_size: 24
  learning_rate: 1e-3
  weight_decay: 0.05
  clip: 2
  validations: 5
  workers: 1
