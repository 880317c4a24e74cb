# multiwoz21-paper.yml without the dialogues that use the taxi domain. Score it with --domain taxi.
tracker: comer
data:
  - {path: multiwoz21, without_domains: [taxi], credit: "MultiWOZ 2.1 (Eric et al.), MIT"}
validation:
  - {path: multiwoz21, without_domains: [taxi]}
training:
  epochs: 15
  batch_size: 2  # dialogues: about 16 turns
  optimizer: amsgrad
  learning_rate: 5e-4
  decay: constant
  warmup: 0
  weight_decay: 0
  clip: 2
  validations: 15
  workers: 1
