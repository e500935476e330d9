version: 1
identity:
  anonymous_role: seller
  attributes:
    tenant: {type: integer}
roles:
  seller:
    tables:
      region: {}
      product: {}
      client:
        filter: tenant = :tenant
        mask: {email: email}
        hide: [secret]
      sale:
        follows: {table: client, via: client_id}
      note:
        filter: client_id IN (SELECT id FROM client WHERE tenant = :tenant)
      depot:
        filter: tenant = :tenant OR tenant IS NULL
