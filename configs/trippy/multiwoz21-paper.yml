# TripPy's published settings, which are the model's defaults, on MultiWOZ 2.1. Needs a GPU.
tracker: trippy
data:
  - {path: multiwoz21, credit: "MultiWOZ 2.1 (Eric et al.), MIT"}
validation:
  - {path: multiwoz21}
training:
  epochs: 10
  batch_size: 7  # dialogues: about 48 turns
  learning_rate: 1e-4
  warmup: 0.1
  weight_decay: 0
  validations: 10
  workers: 1
