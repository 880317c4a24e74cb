# The pointer-generator on SMCalFlow with the options that go beyond the paper, in minutes on a GPU.
# The validation split is the one reported, so it is looked at once, at the end, and chooses nothing.
tracker: pointer-generator
data:
  - {path: smcalflow, credit: "SMCalFlow 2.0 (Semantic Machines), CC BY-SA 4.0"}
validation:
  - {path: smcalflow, take: 200}
model:
  network:
    width: 256
    hidden: 256
    attention: 128
    layers: 2
    dropout: 0.3
    coverage: false
    word_dropout: 0.05
    roles: true
    read_copies: true
  target: program
  context: 1
  max_input: 512
  max_output: 192
  beams: 3
  constrained: true
  copy_first: true
  hide_values: 0.2
  buckets: 2
training:
  epochs: 80
  minutes: 6
  batch_size: 32
  learning_rate: 2e-3
  clip: 5
  weight_decay: 0.05
  validations: 1
  workers: 1
