# multiwoz21-paper.yml, starting from the model that pretrain-pairs.yml made.
tracker: transformer
start_from: models/transformer-pairs
data:
  - {path: multiwoz21, credit: "MultiWOZ 2.1 (Eric et al.), MIT"}
validation:
  - {path: multiwoz21}
model:
  target: state
  beams: 10
  buckets: 2
training:
  epochs: 300
  batch_size: 18  # dialogues: about 128 turns
  learning_rate: 1.29e-3  # Noam's peak for a factor of 2: 2 / sqrt(width × warmup)
  decay: noam
  warmup: 8000
  betas: [0.9, 0.998]
  clip: 5
  weight_decay: 0
  validations: 30
  patience: 5
  workers: 1
