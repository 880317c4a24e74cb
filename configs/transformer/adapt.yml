# A Transformer for one schema, from scratch: on a Rasa bot's generated dialogues within
# `rasa train`, or on the dialogue file given to --data.
tracker: transformer
data:
  - {path: dialogues.jsonl}
model:
  network:
    width: 96
    encoder_layers: 2
    decoder_layers: 1
    heads: 4
    feed_forward: 192
    dropout: 0.1
    word_dropout: 0.1
    roles: true
    read_copies: true
    pointer: true
    nearby: true
    shapes: true
  target: changes
  context: 0
  whole_names: true
  max_input: 256
  max_output: 64
  piece: 40
  beams: 3
  constrained: true
  copy_first: true
  min_count: 3
  hide_values: 0.4
  forget: 0.1
  buckets: 2
training:
  steps: 4000
  minutes: 11
  batch_size: 8
  learning_rate: 2e-3
  clip: 5
  precision: fp32
  validations: 0
