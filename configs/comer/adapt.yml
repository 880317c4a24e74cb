# Trains COMER on one bot's dialogues, such as those that `rasa train` generates, on two CPU cores.
tracker: comer
data:
  - {swap_values: 0.3}
model:
  encoder: sentence-transformers/all-MiniLM-L6-v2
  width: 128
  dropout: 0.1
  max_steps: 48
  copying: true
  constrained: true
  changes_only: true
  resets: 0.05
training:
  steps: 2000
  minutes: 11
  batch_size: 4
  learning_rate: 2e-3
  clip: 2
  validations: 0
