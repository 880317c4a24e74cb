# The paper's pointer-generator on MultiWOZ 2.1: the whole conversation in, the whole state out.
# The paper starts from GloVe-840B: add --set model.glove=glove.840B.300d.txt.
tracker: pointer-generator
data:
  - {path: multiwoz21, credit: "MultiWOZ 2.1 (Eric et al.), MIT"}
validation:
  - {path: multiwoz21}
model:
  network:
    width: 300
    hidden: 256
    layers: 1
    dropout: 0.5
    coverage: true
  target: state
  beams: 10
  buckets: 2
training:
  epochs: 30
  batch_size: 18  # dialogues: about 128 turns
  learning_rate: 1e-3
  decay: constant
  warmup: 0
  clip: 5
  weight_decay: 0
  validations: 30
  patience: 5
  workers: 1
