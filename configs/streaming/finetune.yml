# Fine-tunes the shipped model on your own dialogues:
#   dst-plugins train configs/streaming/finetune.yml --data dialogues.jsonl --schema schema.yml --output my-model
# With more than a few hundred dialogues, raise the steps: --set training.steps=1000 --minutes 30
tracker: streaming
start_from: streaming
data:
  - {weight: 3, swap_values: 0.5}
  - {generate: 100000, weight: 1}  # so that it keeps reading slots and values that your dialogues lack
model: {frozen_layers: 2, dropout: 0}
training: {steps: 150, minutes: 10, batch_size: 8, learning_rate: 2e-4}
