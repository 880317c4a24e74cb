# The paper's Transformer on SMCalFlow. For its other context lengths, add --set model.context=3 or 9.
# The paper starts from GloVe-840B: add --set model.glove=glove.840B.300d.txt.
# The validation split is the one reported, so early stopping watches a part of the training split.
tracker: transformer
data:
  - {path: smcalflow, skip: 200, credit: "SMCalFlow 2.0 (Semantic Machines), CC BY-SA 4.0"}
validation:
  - {path: smcalflow, split: train, take: 200}
model:
  network:
    width: 300
    encoder_layers: 6
    decoder_layers: 6
    heads: 12
    feed_forward: 2048
    dropout: 0.1
  target: program
  context: 1
  agent: false
  beams: 10
  buckets: 2
training:
  epochs: 300
  batch_size: 32  # dialogues: about 128 turns
  learning_rate: 1.29e-3  # Noam's peak for a factor of 2: 2 / sqrt(width × warmup)
  decay: noam
  warmup: 8000
  betas: [0.9, 0.998]
  clip: 5
  weight_decay: 0
  validations: 30
  patience: 5
  workers: 1
