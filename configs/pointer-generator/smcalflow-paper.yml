# The paper's pointer-generator on SMCalFlow. For its other context lengths, add --set model.context=3 or 9.
# The paper starts from GloVe-840B: add --set model.glove=glove.840B.300d.txt.
# The validation split is the one reported, so early stopping watches a part of the training split.
tracker: pointer-generator
data:
  - {path: smcalflow, skip: 200, credit: "SMCalFlow 2.0 (Semantic Machines), CC BY-SA 4.0"}
validation:
  - {path: smcalflow, split: train, take: 200}
model:
  network:
    width: 300
    hidden: 256
    layers: 1
    dropout: 0.5
    coverage: true
  target: program
  context: 1
  agent: false
  beams: 10
  buckets: 2
training:
  epochs: 30
  batch_size: 32  # dialogues: about 128 turns
  learning_rate: 1e-3
  decay: constant
  warmup: 0
  clip: 5
  weight_decay: 0
  validations: 30
  patience: 5
  workers: 1
