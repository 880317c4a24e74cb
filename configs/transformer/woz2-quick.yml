# The Transformer on WoZ 2.0 in a few minutes on two CPU cores.
tracker: transformer
data:
  - {path: woz2, swap_values: 0.5, credit: "WoZ 2.0 (nmrksic/neural-belief-tracker), Apache-2.0"}
validation:
  - {path: woz2}
model:
  network:
    width: 96
    encoder_layers: 2
    decoder_layers: 1
    heads: 4
    feed_forward: 192
    dropout: 0.1
    word_dropout: 0.05
    roles: true
    read_copies: true
    pointer: true
    nearby: true
  target: changes
  context: 0
  whole_names: true
  max_output: 32
  piece: 40
  beams: 3
  constrained: true
  copy_first: true
  hide_values: 0.2
  forget: 0.1
  buckets: 2
training:
  steps: 2000
  minutes: 14
  batch_size: 8
  learning_rate: 2e-3
  clip: 5
  precision: fp32
  validations: 4
