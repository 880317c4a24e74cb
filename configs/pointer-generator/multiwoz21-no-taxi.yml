# multiwoz21-paper.yml without the dialogues that use the taxi domain. Score it with --domain taxi.
tracker: pointer-generator
data:
  - {path: multiwoz21, without_domains: [taxi], credit: "MultiWOZ 2.1 (Eric et al.), MIT"}
validation:
  - {path: multiwoz21, without_domains: [taxi]}
model:
  network:
    width: 300
    hidden: 256
    layers: 1
    dropout: 0.5
    coverage: true
  target: state
  beams: 10
  buckets: 2
training:
  epochs: 30
  batch_size: 18  # dialogues: about 128 turns
  learning_rate: 1e-3
  decay: constant
  warmup: 0
  clip: 5
  weight_decay: 0
  validations: 30
  patience: 5
  workers: 1
