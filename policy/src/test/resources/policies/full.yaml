version: 1
default_schema: crm
identity:
  jwt:
    issuer: https://login.example.org
    audience: crm-agent
    secret_env: JWT_SECRET
  roles_claim: realm_access.roles
  attributes:
    tenant_id: {type: uuid}
    store_id: {type: integer}
    regions: {type: string, list: true, claim: org.regions}
  metadata_role: manager
limits: {max_rows: 500, on_overflow: error, timeout: 20s}
functions: {allow: [fiscal_quarter]}
masks: {hash_key_env: HASH_KEY}
glossary: words.yaml
audit: {directory: trail, file_mode: 0640}
always:
  "crm.*": {filter: tenant_id = :tenant_id, hide: ["*password*"], except: [country]}
roles:
  visitor:
    tables:
      product*: {}
      country:
  manager:
    extends: [visitor]
    limits: {max_rows: 5000}
    tables:
      customer:
        filter: store_id = :store_id AND region IN (:regions)
        mask: {"*email*": email, notes: {sql: "left(notes, 20)"}}
      staff: {only: [staff_id, first_name]}
      billing.payment:
        follows: {table: customer, via: customer_id}
