# multiwoz21-paper.yml without the dialogues that use the taxi domain. Score it with --domain taxi.
tracker: trippy
data:
  - {path: multiwoz21, without_domains: [taxi], credit: "MultiWOZ 2.1 (Eric et al.), MIT"}
validation:
  - {path: multiwoz21, without_domains: [taxi]}
training:
  epochs: 10
  batch_size: 7  # dialogues: about 48 turns
  learning_rate: 1e-4
  warmup: 0.1
  weight_decay: 0
  validations: 10
  workers: 1
