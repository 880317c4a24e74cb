# The paper's Transformer on MultiWOZ 2.1: the whole conversation in, the whole state out.
# The paper starts from GloVe-840B: add --set model.glove=glove.840B.300d.txt.
tracker: transformer
data:
  - {path: multiwoz21, credit: "MultiWOZ 2.1 (Eric et al.), MIT"}
validation:
  - {path: multiwoz21}
model:
  network:
    width: 300
    encoder_layers: 6
    decoder_layers: 6
    heads: 12
    feed_forward: 2048
    dropout: 0.1
  target: state
  beams: 10
  buckets: 2
training:
  epochs: 300
  batch_size: 18  # dialogues: about 128 turns
  learning_rate: 1.29e-3  # Noam's peak for a factor of 2: 2 / sqrt(width × warmup)
  decay: noam
  warmup: 8000
  betas: [0.9, 0.998]
  clip: 5
  weight_decay: 0
  validations: 30
  patience: 5
  workers: 1
