# The Transformer on SMCalFlow with the options that go beyond the paper, in minutes on a GPU.
# The validation split is the one reported, so it is looked at once, at the end, and chooses nothing.
tracker: transformer
data:
  - {path: smcalflow, credit: "SMCalFlow 2.0 (Semantic Machines), CC BY-SA 4.0"}
validation:
  - {path: smcalflow, take: 200}
model:
  network:
    width: 256
    encoder_layers: 3
    decoder_layers: 3
    heads: 8
    feed_forward: 1024
    dropout: 0.2
    word_dropout: 0.05
    roles: true
    read_copies: true
    pointer: true
    nearby: true
  target: program
  context: 1
  max_input: 512
  max_output: 192
  beams: 3
  constrained: true
  copy_first: true
  hide_values: 0.2
training:
  epochs: 120
  minutes: 6
  batch_size: 32
  learning_rate: 1e-3
  clip: 5
  weight_decay: 0.05
  validations: 1
  workers: 1
