# The model that ships in the package. --data is the folder of corpora that docs/training.md describes.
tracker: streaming
data:
  - path: multiwoz21
    apart_from: woz2  # it holds copies of WoZ's validation and test dialogues
    weight: 16
    swap_values: 0.4
    vary_schema: 0.15
    vary_wording: 0.7
    credit: MultiWOZ 2.1 (Eric et al.), MIT
  - path: multiwoz21  # the training split has no dialogue acts, so requests are learned from these
    split: validation
    take: 700
    weight: 2
    swap_values: 0.4
    vary_schema: 0.15
    vary_wording: 0.4
    credit: MultiWOZ 2.1 (Eric et al.), MIT
  - path: woz2
    weight: 1
    swap_values: 0.5
    vary_schema: 0.25
    vary_wording: 0.5
    credit: WoZ 2.0 (Wen et al., Mrkšić et al.), Apache-2.0
  - path: sgd.tar.xz
    weight: 30
    swap_values: 0.5
    vary_schema: 0.75
    vary_wording: 0.35
    credit: Schema-Guided Dialogue and SGD-X (Google), CC BY-SA 4.0
  - path: extra_slots
    turns_per_schema: 700
    weight: 18
    swap_values: 0.3
    vary_schema: 0.4
    vary_wording: 0.4
    credit: >-
      BFCL, HammerBench and MindMeld blueprints (Apache-2.0); EVI, HWU64, NLU++, Restaurants-8k and
      Taskmaster-3 and -4 (CC BY 4.0); MultiDoGO (CDLA-Permissive 1.0); SNIPS (CC0); STAR and ToolTalk (MIT)
  - generate: 2000000
    weight: 48
    credit: this project's generator, from model-written forms, Apache-2.0
  - path: data/written_forms.jsonl.xz
    weight: 32
    swap_values: 0.3
    vary_schema: 0.7
    vary_wording: 0.6
    credit: this project, model-written and model-labelled, Apache-2.0
validation:
  - {path: multiwoz21, split: validation, skip: 700}
  - {path: woz2, split: validation}
  - {path: sgd.tar.xz, split: validation, turns_per_schema: 300}
  - {path: benchmarks/forms, split: validation}
model: {resume: 0.15}
training: {minutes: 9, batch_size: 192, learning_rate: 8e-4, betas: [0.9, 0.98], validations: 1, workers: 13}
notes: |
  The encoder is `sentence-transformers/all-MiniLM-L6-v2` (Apache-2.0), trained further. Test scores are in the
  project's `docs/results.md`.

  ## Where it fails

  - It knows English only. Names and other values in other languages are usually copied correctly.
  - It misses or misreads many answers that take reasoning or world knowledge: "wouldn't miss it" for yes, "gecko" for a reptile.
  - It misses values that nobody asked for, most of all where the slot has only a name.
  - Slots of like kind (street and landmark, a pet's name and its owner's) are confused unless the bot asks for one.
  - It misses about one removal from a list in four, on generated dialogues, and swaps of two slots ("the other way round").
  - With some 150 slots filled at once, earlier weights got a fifth to a third of the turns wrong; these have not been measured.
  - It counts a party and converts a duration, but does no other arithmetic ("one more"). Dates and times stay as they were said.
  - It reads the last 12 exchanges, so it cannot take a value from before those.
