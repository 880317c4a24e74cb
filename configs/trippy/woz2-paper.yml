# TripPy's published settings, which are the model's defaults, on WoZ 2.0. Needs a GPU.
tracker: trippy
data:
  - {path: woz2, credit: "WoZ 2.0 (nmrksic/neural-belief-tracker), Apache-2.0"}
validation:
  - {path: woz2}
training:
  epochs: 10
  batch_size: 11  # dialogues: about 48 turns
  learning_rate: 1e-4
  warmup: 0.1
  weight_decay: 0
  validations: 10
  workers: 1
