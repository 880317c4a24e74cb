# The paper's pre-training, on any pairs of texts (it used CNN/DailyMail's articles and summaries).
# A pair is a line of the dialogue file given to --data:
# {"schema": {"slots": ["summary"]}, "turns": [{"user": "The article.", "state": {"summary": "Its summary."}}]}
tracker: transformer
data:
  - {path: pairs.jsonl}
model:
  network:
    width: 300
    encoder_layers: 6
    decoder_layers: 6
    heads: 12
    feed_forward: 2048
    dropout: 0.1
  target: state
  max_input: 2048
  min_count: 20
  buckets: 4
training:
  epochs: 10
  batch_size: 128
  learning_rate: 1.29e-3  # Noam's peak for a factor of 2: 2 / sqrt(width × warmup)
  decay: noam
  warmup: 8000
  betas: [0.9, 0.998]
  clip: 5
  weight_decay: 0
  workers: 1
