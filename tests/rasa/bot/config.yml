recipe: default.v1
assistant_id: awkward
language: en

importers:
  - name: dst_rasa.Importer

pipeline:
  - name: WhitespaceTokenizer
  - name: dst_rasa.StateTracker  # listed early on purpose
    tracker: scripted
  - name: KeywordIntentClassifier
    case_sensitive: false
  - name: RegexEntityExtractor
  - name: DucklingEntityExtractor
    dimensions: [time]  # its address comes from the environment
    locale: en_GB
  - name: EntitySynonymMapper

policies:
  - name: MemoizationPolicy
  - name: RulePolicy
