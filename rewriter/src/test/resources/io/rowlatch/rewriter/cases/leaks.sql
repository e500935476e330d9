Rows 3, 6, 9 and so on are hidden, and each expression here fails or warns only on those.

--- same postgres: failed casts and arithmetic
SELECT id FROM sale WHERE id = 3 AND code::int = 1
SELECT id FROM note WHERE body::int > 0
SELECT id FROM region UNION SELECT id FROM note WHERE body::int > 0
SELECT id FROM sale WHERE 10 / qty > 0
SELECT id FROM client WHERE score + 1 > 0
SELECT n FROM (SELECT id, body::int AS n FROM note) t WHERE id = 3 AND n = 1
WITH t AS (SELECT id, body FROM note) SELECT id FROM t WHERE id = 3 AND body::int = 1
SELECT id FROM (SELECT id, body FROM note UNION ALL SELECT id, code FROM sale) t WHERE body::int = 1
SELECT body FROM note GROUP BY body HAVING body::int = 1
SELECT count(n.id) FROM region r LEFT JOIN note n ON n.id = r.id AND n.body::int = 1
SELECT count(*) FROM region r JOIN note n ON n.body::int = r.id
SELECT id FROM region WHERE id IN (SELECT body::int FROM note)
SELECT id FROM region r WHERE EXISTS (SELECT 1 FROM sale s WHERE s.id = r.id AND 1 / s.qty = 1)
SELECT n.id FROM note n, LATERAL (SELECT n.body::int AS v) t WHERE v > 0
SELECT count(*) FROM note n, generate_series(1, n.body::int) g
SELECT sum(body::int), max(10 / weight) FROM note
SELECT body::int, 10 / weight FROM note
SELECT body::int AS n FROM note ORDER BY n
SELECT DISTINCT 10 / weight FROM note
SELECT id FROM note WHERE CASE WHEN id = 3 THEN body::int END = 1
SELECT id FROM note n WHERE (to_jsonb(n) ->> 'body')::int = 1
--- same postgres: patterns, which the planner also tries on statistics
SELECT id FROM sale WHERE code LIKE 'poiso\'
SELECT id FROM sale WHERE code ILIKE 'poiso\'
SELECT id FROM (SELECT id, code FROM sale) t WHERE code LIKE '%oiso\'
SELECT id FROM (SELECT * FROM sale UNION ALL SELECT * FROM sale) t WHERE code LIKE '%oiso\'
SELECT j.qty FROM (sale JOIN product USING (id)) j WHERE j.code LIKE '%oiso\'
SELECT s.id FROM sale s JOIN (SELECT code FROM sale) t USING (code) WHERE code LIKE '%oiso\'
SELECT id FROM sale s (id, a, b, c, d, e) WHERE e LIKE '%oiso\'
SELECT id FROM sale WHERE code LIKE ANY (ARRAY['%oiso\'])
SELECT id FROM client WHERE email LIKE '_poiso\'
--- same postgres: an aggregate that the planner folds away
SELECT body FROM note GROUP BY body HAVING (CASE WHEN true THEN body ELSE max(body) END)::int = 1
SELECT qty FROM sale GROUP BY qty HAVING coalesce(1, count(*)) / qty > 0
--- same postgres: a failure that only a hidden row would lead to
SELECT n.id FROM note n WHERE n.id = 3 AND n.weight = (SELECT id FROM region)
SELECT n.id FROM note n JOIN product p ON p.id = n.id WHERE n.id = 3 AND 1 / (p.id - n.id) = 1
SELECT n.id FROM note n WHERE n.id = 3 AND EXISTS (SELECT 1 FROM region r WHERE r.id = n.id OFFSET -1)
SELECT n.id FROM note n WHERE n.id = 3 AND EXISTS (SELECT 1 FROM region r WHERE r.id > n.id + 9 HAVING 1 / count(*) = 1)
--- same mysql,mariadb: conversions that warn with the value
SELECT id FROM note WHERE id = 3 AND body = 5
SELECT id FROM note WHERE body > 0
SELECT id FROM region UNION SELECT id FROM note WHERE body > 0
SELECT id FROM note WHERE body
SELECT id FROM note WHERE NOT body OR id = 1
SELECT id FROM sale WHERE code IN (1, 2)
SELECT id FROM sale WHERE code BETWEEN 1 AND 3
SELECT id FROM sale WHERE code = qty
SELECT id FROM sale WHERE code = TRUE
SELECT s.id FROM sale s JOIN region r ON r.id = s.code
SELECT id FROM (SELECT id AS body FROM region) r JOIN note USING (body)
SELECT id FROM region WHERE id IN (SELECT body FROM note)
SELECT id FROM (SELECT id, body AS n FROM note) t WHERE n = 1
SELECT sum(body), avg(body) FROM note
SELECT id, body + 0 AS n FROM note ORDER BY n
SELECT id, body + 0 FROM note ORDER BY 2
SELECT id FROM note ORDER BY body + 0
SELECT body + 0 AS n FROM note WHERE id = 3 HAVING n > 0
SELECT body + 0, 10 / weight FROM note WHERE id = 3
SELECT DISTINCT body + 0 FROM note WHERE id = 3
SELECT id FROM sale WHERE id = 3 AND 10 / qty > 0
SELECT id FROM client WHERE id = 3 AND score * 9223372036854775 > 0
SELECT id FROM note WHERE id = 3 AND json_extract(body, '$') = 1
SELECT id FROM note WHERE id = 3 AND weight = (SELECT id FROM region WHERE id <> note.id)
SELECT id, (SELECT count(*) FROM region r WHERE r.id = n.body) FROM note n WHERE id = 3
--- same mysql,mariadb,sqlite: a bare column beside an aggregate of no rows
SELECT count(*), body FROM note WHERE id = 3
SELECT max(id), code FROM sale WHERE id = 3
--- same sqlite: overflow and malformed JSON
SELECT json(code) AS "true" FROM sale WHERE id = 3 AND true
SELECT id FROM sale WHERE id + 0 = 3 AND abs(-9223372036854775807 - 1 + qty) > 0
SELECT id FROM note WHERE json(body) IS NOT NULL
SELECT id FROM (SELECT id, json(body) AS j FROM note) WHERE j IS NOT NULL
SELECT json(body) AS j FROM note WHERE j IS NOT NULL
SELECT n.id FROM note n, json_each(n.body)
SELECT id FROM sale WHERE json(code) > 0 AND code > ''
SELECT json(body) FROM note
--- fails any: an error quotes no filter
SELECT id FROM note WHERE no_such_function(id)
SELECT count(count(*)) FROM note
SELECT secret FROM client
SELECT c.secret FROM client c
SELECT id FROM client WHERE secret IS NULL
SELECT id FROM client ORDER BY secret
SELECT count(*) FROM client GROUP BY secret
SELECT count(*) FROM client ORDER BY secret
SELECT * FROM client JOIN (SELECT 'x' AS secret) s USING (secret)
SELECT (SELECT secret FROM (SELECT 1 + 1) t) FROM client
--- fails mysql,mariadb: nor does one that prints an expression or the text near a mistake
SELECT 9223372036854775807 + (SELECT count(*) FROM note)
SELECT id FROM client WHERE length(email) + 9223372036854775807 > 0
SELECT trim(BOTH BOTH 'a' FROM name) FROM client
SELECT * FROM region LEFT JOIN client
--- fails postgres: system columns of a restricted table
SELECT ctid, xmin FROM client
SELECT c.tableoid FROM sale c
SELECT (c).secret FROM client c
--- fails sqlite: row numbers that no visible column holds
SELECT rowid FROM depot
