version: 1

time_anchor:
  sql: SELECT max(rented_on) FROM rental

tables:
  rental:
    description: One row per film lent.
    columns:
      price_cents: {description: Price paid with tax, unit: US cents}

terms:
  - term: still out
    synonyms: [on loan]
    definition: Not yet brought back.
    table: rental
    sql: returned_on IS NULL
