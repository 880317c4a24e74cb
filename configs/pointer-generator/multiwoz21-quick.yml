# A small pointer-generator on MultiWOZ 2.1, in ten minutes on a CPU.
tracker: pointer-generator
data:
  - {path: multiwoz21, swap_values: 0.3, credit: "MultiWOZ 2.1 (Eric et al.), MIT"}
validation:
  - {path: multiwoz21, take: 200}
model:
  network:
    width: 96
    hidden: 96
    attention: 64
    dropout: 0.1
    coverage: false
    word_dropout: 0.05
    roles: true
    read_copies: true
  target: changes
  context: 0
  whole_names: true
  max_input: 256
  max_output: 48
  beams: 1
  constrained: true
  copy_first: true
  hide_values: 0.1
  forget: 0.03
  buckets: 2
training:
  epochs: 5
  minutes: 8
  batch_size: 8
  learning_rate: 3e-3
  clip: 5
  precision: fp32
  validations: 1
