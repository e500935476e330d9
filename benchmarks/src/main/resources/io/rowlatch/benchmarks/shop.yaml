version: 1
identity:
  anonymous_role: seller
  attributes:
    tenant: {type: integer}
roles:
  seller:
    tables:
      client:
        filter: tenant = :tenant
        mask: {email: email}
      sale:
        follows: {table: client, via: client_id}
