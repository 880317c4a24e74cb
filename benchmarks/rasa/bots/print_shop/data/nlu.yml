version: "3.1"

nlu:
  - intent: start
    examples: |
      - I want to order some prints
      - can you print something for me
      - new print job
      - I need [posters](product) printed
      - print [200](copies) [flyers](product) please

  - intent: inform
    examples: |
      - [business cards](product)
      - [50](copies) copies
      - it has [8](pages) pages
      - [shiny](finish) please
      - [matte](finish)
      - by [Thursday](date)
      - it's for [Acme Ltd](company)
      - [Blue Sky Media](company)
      - my account is [PS-4471](account)

  - synonym: gloss
    examples: |
      - shiny
      - glossy
