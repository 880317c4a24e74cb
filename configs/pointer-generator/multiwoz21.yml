# The pointer-generator on MultiWOZ 2.1 with the options that go beyond the paper, in minutes on a GPU.
tracker: pointer-generator
data:
  - {path: multiwoz21, swap_values: 0.3, credit: "MultiWOZ 2.1 (Eric et al.), MIT"}
validation:
  - {path: multiwoz21, take: 500}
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
  epochs: 25
  minutes: 6
  batch_size: 24
  learning_rate: 2e-3
  clip: 5
  weight_decay: 0.05
  validations: 4
  workers: 2
