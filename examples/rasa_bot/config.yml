recipe: default.v1
assistant_id: ferry
language: en

importers:
  - name: dst_rasa.Importer

pipeline:
  - name: WhitespaceTokenizer
  - name: CountVectorsFeaturizer
    analyzer: char_wb
    min_ngram: 1
    max_ngram: 4
  - name: LogisticRegressionClassifier
  - name: RegexEntityExtractor
  - name: EntitySynonymMapper
  - name: dst_rasa.StateTracker

policies:
  - name: MemoizationPolicy
  - name: RulePolicy
