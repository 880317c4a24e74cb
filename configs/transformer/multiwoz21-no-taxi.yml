# multiwoz21-paper.yml without the dialogues that use the taxi domain. Score it with --domain taxi.
tracker: transformer
data:
  - {path: multiwoz21, without_domains: [taxi], credit: "MultiWOZ 2.1 (Eric et al.), MIT"}
validation:
  - {path: multiwoz21, without_domains: [taxi]}
model:
  network:
    width: 300
    encoder_layers: 6
    decoder_layers: 6
    heads: 12
    feed_forward: 2048
    dropout: 0.1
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
