version: 1

identity:
  jwt:
    issuer: https://login.shop.example
    audience: shop-agent
    jwks_file: jwks.json
  attributes:
    store_id: {type: integer}

limits: {max_rows: 100}
glossary: glossary.yaml
audit: {directory: audit}

roles:
  manager:
    tables:
      film: {}
      customer:
        filter: store_id = :store_id
        mask: {email: email}
        hide: [card_number]
      rental:
        filter: store_id = :store_id
