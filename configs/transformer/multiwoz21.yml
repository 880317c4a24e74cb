# The Transformer on MultiWOZ 2.1 with the options that go beyond the paper, in minutes on a GPU.
tracker: transformer
data:
  - {path: multiwoz21, swap_values: 0.3, credit: "MultiWOZ 2.1 (Eric et al.), MIT"}
validation:
  - {path: multiwoz21, take: 500}
model:
  network:
    width: 256
    encoder_layers: 4
    decoder_layers: 2
    heads: 8
    feed_forward: 1024
    dropout: 0.15
    word_dropout: 0.05
    roles: true
    read_copies: true
    pointer: true
    nearby: true
  target: changes
  context: 2
  whole_names: true
  max_input: 256
  max_output: 48
  beams: 1  # a wider beam favours writing no change
  constrained: true
  copy_first: true
  hide_values: 0.1
  forget: 0.03
training:
  epochs: 40
  minutes: 6
  batch_size: 24
  learning_rate: 1e-3
  clip: 5
  weight_decay: 0.05
  validations: 4
  workers: 2
