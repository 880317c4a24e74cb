# Fits the shipped model to the dialogues generated from a Rasa bot, within `rasa train`.
tracker: streaming
start_from: streaming
data:
  - {weight: 3}
  - {generate: 100000, weight: 1}  # so that it keeps reading values that it has never seen
model: {frozen_layers: 3, dropout: 0}
training: {steps: 200, minutes: 2, batch_size: 8, learning_rate: 1.5e-4, validations: 0}
