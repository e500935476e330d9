--- same any: each kind of restriction
SELECT * FROM sale
SELECT * FROM note
SELECT * FROM depot
SELECT * FROM client
SELECT count(*) FROM depot WHERE site = 3 OR site > 0
--- same any: a filter stays on its own side of an outer join
SELECT p.id, count(s.id) FROM product p LEFT JOIN sale s ON s.product_id = p.id GROUP BY p.id
SELECT p.id FROM product p LEFT OUTER JOIN sale s ON s.product_id = p.id WHERE s.id IS NULL
SELECT r.name, c.email FROM region r LEFT JOIN client c ON c.region_id = r.id AND c.id > 12
SELECT c.id, n.id FROM note n RIGHT JOIN client c ON n.client_id = c.id
SELECT c.id, s.id, p.id FROM client c LEFT JOIN sale s ON s.client_id = c.id RIGHT JOIN product p ON p.id = s.product_id
SELECT r.id, c.id, n.id FROM region r LEFT JOIN (client c JOIN note n ON n.client_id = c.id) ON c.region_id = r.id
SELECT r.id, c.id FROM region r LEFT JOIN client c ON c.region_id = r.id OR c.id = 3
SELECT count(*) FROM client CROSS JOIN depot
SELECT count(*) FROM client a, client b, depot WHERE a.name = b.name
SELECT count(*) FROM ((client c INNER JOIN sale s ON s.client_id = c.id))
SELECT count(*) FROM ((SELECT id FROM client) c JOIN (SELECT client_id FROM note) n ON n.client_id = c.id)
--- same postgres,sqlite: full joins
SELECT c.id, d.site FROM client c FULL JOIN depot d ON d.site = c.id
SELECT id, c.name, n.body FROM client c FULL OUTER JOIN note n USING (id) WHERE id < 16 AND id / 1 > 0
SELECT c.id, d.site FROM client c FULL JOIN depot d ON d.site = c.id AND d.bay = 1 AND c.id < 5 WHERE 1 / 1 = 1
--- same postgres,mysql,mariadb: joins that nest without parentheses
SELECT r.id, c.id, n.id FROM region r LEFT JOIN client c JOIN note n ON n.client_id = c.id ON c.region_id = r.id AND n.weight = 2 AND r.id = 2 WHERE r.id + 0 > 0
SELECT r.id, c.id, n.id FROM region r LEFT JOIN client c LEFT JOIN note n USING (id) ON c.region_id = r.id
SELECT count(*) FROM region JOIN client JOIN note USING (id) USING (id)
--- same postgres: an ON belongs to no CROSS JOIN
SELECT r.id, c.id, d.site FROM region r LEFT JOIN client c CROSS JOIN depot d ON c.region_id = r.id AND r.id = 1 WHERE r.id + 0 > 0
--- same any: USING and NATURAL
SELECT * FROM note JOIN sale USING (client_id)
SELECT * FROM note LEFT JOIN sale USING (id, client_id)
SELECT * FROM note RIGHT JOIN depot ON site = id JOIN region USING (id)
SELECT id, weight FROM note RIGHT JOIN sale USING (id) WHERE id < 30 AND 4 / qty >= 0
SELECT * FROM note NATURAL JOIN sale
SELECT count(*), count(qty) FROM note NATURAL LEFT JOIN sale
SELECT count(*) FROM client NATURAL JOIN (SELECT id, 'x' AS secret FROM note) n
SELECT count(*) FROM client NATURAL JOIN (SELECT id, weight + 1 FROM note) n
SELECT note.*, sale.qty FROM note JOIN sale USING (client_id)
--- same any: a condition is copied inside a fence only where that is right
SELECT c.id, s.id FROM client c LEFT JOIN sale s ON s.client_id = c.id AND c.id = 1 WHERE c.id + 0 > 0
SELECT c.id, s.id FROM client c LEFT JOIN sale s ON s.client_id = c.id AND s.qty = 2 WHERE c.id + 0 > 0
SELECT c.id, s.id FROM sale s RIGHT JOIN client c ON s.client_id = c.id AND c.id = 1 AND s.qty > 1 WHERE c.id + 0 > 0
SELECT c.id FROM client c LEFT JOIN sale s ON s.client_id = c.id WHERE s.amount IS NULL AND c.id + 0 > 0
SELECT c.id FROM client c LEFT JOIN sale s ON s.client_id = c.id WHERE (s.qty = 1 OR s.id IS NULL) AND c.id + 0 > 0
SELECT c.id FROM client c LEFT JOIN sale s ON s.client_id = c.id WHERE (s.qty = 1 OR 1 = 1) AND c.id + 0 > 0
SELECT c.id FROM client c LEFT JOIN sale s ON s.client_id = c.id WHERE NOT (s.qty BETWEEN 2 AND 3) AND c.id + 0 > 0
SELECT id FROM sale WHERE qty = 1 AND id > 5 OR 6 / qty = 3
SELECT id FROM sale WHERE NOT qty = 1 AND NOT NOT id NOT IN (1, 2, -4) AND code NOT LIKE '1%' AND 6 / qty > 0
SELECT id FROM sale WHERE qty BETWEEN 1 + 1 AND 3 AND 2 <= id AND sold_at >= '2024-03-01'
--- same mysql,mariadb: operators that bind unlike they look
SELECT id FROM sale WHERE qty = 1 AND id > 5 XOR 6 / qty = 3
SELECT id FROM sale WHERE qty = 1 AND id > 5 XOR id < 9 OR qty = 2 XOR id = 1 AND 6 / qty = 3
--- same mariadb: the old spellings of AND and OR
SELECT id FROM sale WHERE qty = 1 && id > 5 || 6 / qty = 3
SELECT id FROM sale WHERE ! qty = 0 AND 6 / qty > 0
--- same mysql,mariadb: MySQL's own joins and hints
SELECT count(*) FROM client STRAIGHT_JOIN sale ON sale.client_id = client.id
SELECT count(*) FROM client STRAIGHT_JOIN (sale)
SELECT STRAIGHT_JOIN SQL_SMALL_RESULT DISTINCTROW tenant FROM client
SELECT count(*) FROM client JOIN sale
SELECT count(*) FROM region r CROSS JOIN client c JOIN sale s ON s.client_id = c.id AND r.id = c.region_id
SELECT count(*), count(s.id) FROM region r LEFT JOIN (client c, sale s) ON c.region_id = r.id AND s.client_id = c.id
SELECT count(*), count(c.id) FROM { OJ region r LEFT OUTER JOIN client c ON c.region_id = r.id }
SELECT id FROM sale s FORCE INDEX (sale_code) IGNORE KEY FOR ORDER BY (PRIMARY) WHERE code = '2'
SELECT id FROM sale USE INDEX () JOIN product USE INDEX FOR JOIN (PRIMARY) USING (id)
SELECT count(*) FROM client FORCE INDEX (PRIMARY)
SELECT 1 FROM DUAL WHERE EXISTS (SELECT 1 FROM client WHERE id = 3)
--- same sqlite: SQLite's own joins and hints
SELECT count(*) FROM client c, sale s ON s.client_id = c.id
SELECT count(*), count(r.id) FROM region r, client c RIGHT JOIN depot d ON d.site = c.id AND r.id = 1 WHERE abs(d.site) > 0
SELECT count(*) FROM client c JOIN note n ON n.client_id = s.client_id JOIN sale s ON s.client_id = c.id
SELECT count(*) FROM client OUTER LEFT NATURAL JOIN note
SELECT count(*) FROM client LEFT RIGHT JOIN depot ON site = id
SELECT id FROM sale INDEXED BY sale_code WHERE code = '2'
SELECT s.id FROM sale AS s NOT INDEXED
SELECT c.id FROM (client) c
SELECT count(*) FROM 'client' 'c' WHERE 'c'.id > 0 AND c.'tenant' > 0
--- same postgres,mysql: lateral joins
SELECT c.id, s.id FROM client c LEFT JOIN LATERAL (SELECT id FROM sale WHERE client_id = c.id ORDER BY id LIMIT 1) s ON TRUE
SELECT c.id, t.n FROM client c, LATERAL (SELECT count(*) AS n FROM sale s WHERE s.client_id = c.id AND 6 / qty > 1) t
--- same postgres: PostgreSQL's own items of FROM
SELECT count(*) FROM ONLY client
SELECT count(*) FROM ONLY (client) c, sale * s
SELECT a, b, name FROM client AS c (a, b)
SELECT * FROM client c (a, b, c, d, e)
SELECT j.* FROM (note JOIN sale USING (client_id)) AS j (who)
SELECT j.body, j.qty FROM (note JOIN sale USING (client_id)) j WHERE j.qty > 1
SELECT count(*) FROM sale s TABLESAMPLE BERNOULLI (100) REPEATABLE (1)
SELECT c.id, g FROM client c, generate_series(1, c.region_id) g
SELECT c.id, e.value, e.key FROM client c CROSS JOIN LATERAL json_each_text(c.doc) AS e
SELECT * FROM unnest(ARRAY(SELECT id FROM client ORDER BY id)) WITH ORDINALITY AS u (id, n), depot
SELECT * FROM ROWS FROM (generate_series(1, 2), json_to_record('{"a": 1}') AS (a int)) AS r (x, y)
SELECT c.id, r.k FROM client c, json_to_record(c.doc) AS r (k numeric(4, 1), a int[])
SELECT c.id, t.* FROM client c, JSON_TABLE(c.doc, '$' COLUMNS (n FOR ORDINALITY, k int PATH '$.k' DEFAULT 0 ON EMPTY, NESTED PATH '$.a[*]' COLUMNS (a int PATH '$'))) t
SELECT count(*) FROM current_date d
SELECT u.id FROM note JOIN sale USING (id) AS u
--- same mysql,mariadb: JSON_TABLE
SELECT c.id, t.a FROM client c, JSON_TABLE(c.doc, '$.a[*]' COLUMNS (n FOR ORDINALITY, a INT PATH '$' DEFAULT '0' ON EMPTY NULL ON ERROR, b INT EXISTS PATH '$.b')) AS t
--- same sqlite: table-valued functions
SELECT c.id, e.value FROM client c, json_each(c.doc, '$.a') e
SELECT c.id, json_tree.fullkey FROM client c JOIN json_tree(doc) WHERE atom > 3
--- same any: names in full
SELECT @schema.client.name, client.id FROM @schema.client
SELECT @schema.product.name FROM product
SELECT (SELECT max(@schema.client.id + client.weight) FROM note client) AS n FROM @schema.client
SELECT count(*) FROM product AS client, region AS wage WHERE client.id > 2
--- same postgres,mysql,mariadb: a star in full
SELECT @schema.sale.* FROM sale
