# COMER's published settings, which are the model's defaults, on WoZ 2.0. Needs a GPU.
tracker: comer
data:
  - {path: woz2, credit: "WoZ 2.0 (nmrksic/neural-belief-tracker), Apache-2.0"}
validation:
  - {path: woz2}
training:
  epochs: 150
  batch_size: 8  # dialogues: about 32 turns
  optimizer: adamw
  learning_rate: 5e-4
  decay: constant
  warmup: 0
  weight_decay: 0
  clip: 2
  validations: 150
  workers: 1
