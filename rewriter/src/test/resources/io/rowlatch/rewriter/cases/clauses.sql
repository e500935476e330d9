--- same any: grouping by a primary key covers the other columns
SELECT c.id, c.name, c.email, count(s.id) FROM client c LEFT JOIN sale s ON s.client_id = c.id GROUP BY c.id
SELECT c.id, upper(name), count(*) FROM client c JOIN sale s ON s.client_id = c.id GROUP BY 1 ORDER BY joined
SELECT c.id AS who, name FROM client c GROUP BY who
SELECT site, bay, city FROM depot GROUP BY bay, site
SELECT id, (SELECT r.name FROM region r WHERE r.id = client.region_id) AS region FROM client GROUP BY id
SELECT id, body, count(*) FROM note JOIN sale USING (id) GROUP BY id
SELECT c.*, count(*) FROM client c JOIN sale s ON s.client_id = c.id GROUP BY c.id
SELECT c.id, rank() OVER (ORDER BY c.joined) AS place FROM client c GROUP BY c.id
SELECT c.doc, sum(c.score) FROM client c JOIN sale s ON s.client_id = c.id GROUP BY c.id
--- same postgres: and columns that cannot be grouped
SELECT id, doc ->> 'k', doc::text, json_typeof(c.doc) FROM client c GROUP BY (id) HAVING score > 2 ORDER BY doc ->> 'k'
SELECT id, doc ->> 'k' AS k, json_agg(doc)::text FROM client GROUP BY id, k
SELECT * FROM client JOIN region USING (id) GROUP BY client.id, region.id
SELECT to_jsonb(c), to_jsonb(c.*), count(*) FROM client c JOIN sale s ON s.client_id = c.id GROUP BY c.id
SELECT id, (SELECT count(*) FROM json_each(doc)) FROM client GROUP BY id
SELECT c.id, c.name, s.qty, count(*) FROM client c JOIN sale s ON s.client_id = c.id GROUP BY c.id, ROLLUP (s.qty)
SELECT id, name, count(*) FROM client GROUP BY id, ROLLUP (name)
SELECT id, name, score FROM client GROUP BY GROUPING SETS ((id, score), (id))
--- fails postgres,mysql: but half a key does not
SELECT site, city FROM depot GROUP BY site
SELECT name FROM client GROUP BY region_id
--- same postgres: grouping sets
SELECT qty, code, GROUPING(qty, code), count(*) FROM sale GROUP BY CUBE (qty, code)
SELECT qty, code, count(*) FROM sale GROUP BY DISTINCT GROUPING SETS (ROLLUP (qty, (code, id)), (), qty)
SELECT count(*) FROM sale GROUP BY ()
--- same mysql,mariadb: ROLLUP
SELECT qty, count(*) FROM sale GROUP BY qty WITH ROLLUP
--- same any: the least and greatest keep their column's type
SELECT client_id, max(id), min(qty), max(amount), min(code), max(sold_at) FROM sale GROUP BY client_id
SELECT * FROM (SELECT max(id) AS n FROM sale) t
--- same mysql: ROLLUP as a call
SELECT qty, GROUPING(qty), count(*) FROM sale GROUP BY ROLLUP (qty)
--- same mysql,mariadb,sqlite: aliases in other clauses
SELECT qty * 2 AS twice, count(*) AS n FROM sale GROUP BY twice HAVING n > 1 AND twice > 2 ORDER BY 1 + twice
SELECT client_id, sum(amount) AS amount FROM sale GROUP BY client_id HAVING sum(amount) > 50
SELECT count(*) AS 'how many', max(id) 'top' FROM sale
SELECT ID, Client.NAME FROM client Client
SELECT * FROM (SELECT count(*), (SELECT max(id) FROM note) FROM client) t
SELECT `count(*)` FROM (SELECT count(*) FROM client) t
SELECT `(SELECT max(id) FROM note)` FROM (SELECT (SELECT max(id) FROM note)) t
SELECT * FROM (SELECT (SELECT max(id) FROM note WHERE id > 0 AND id > 0 AND id > 0 AND id > 0 AND id > 0)) t
--- same sqlite: an alias in WHERE, and row numbers
SELECT qty * 2 AS twice FROM sale WHERE twice > 4
SELECT rowid, _rowid_, c.oid FROM client c WHERE rowid > 3
SELECT rowid FROM product
SELECT "no such column", "secret" FROM client
SELECT max(amount), code FROM sale
--- same postgres: labels that the engine makes up
SELECT count(*) FROM sale GROUP BY qty ORDER BY count
SELECT t.count, max, t.lower FROM (SELECT count(*), max(id), lower(min(name)) FROM client) t
SELECT t.name FROM (SELECT name::text FROM client) t
SELECT 1 desc, 2 user, 3 left, id end FROM depot, note
SELECT FROM client
--- ordered any: each way to sort and limit
SELECT id FROM client ORDER BY name DESC, 1 LIMIT 4
SELECT id, score AS name FROM client ORDER BY name, id LIMIT 5 OFFSET 2
SELECT id FROM sale ORDER BY id LIMIT 0
SELECT id FROM sale ORDER BY id LIMIT 9223372036854775807
SELECT DISTINCT qty FROM sale ORDER BY qty DESC
SELECT ALL email FROM client WHERE email IS NOT NULL ORDER BY email
--- ordered postgres,sqlite: NULLS FIRST
SELECT id FROM client ORDER BY score DESC NULLS LAST, email NULLS FIRST, id
--- ordered mysql,mariadb,sqlite: LIMIT with a comma
SELECT id FROM sale ORDER BY id LIMIT 3, 4
--- ordered sqlite: a negative limit
SELECT id FROM sale ORDER BY id LIMIT -1 OFFSET 20
--- ordered postgres,mariadb: FETCH
SELECT id FROM sale ORDER BY id OFFSET 3 ROWS FETCH NEXT 2 ROWS ONLY
SELECT id FROM sale ORDER BY id OFFSET 25 ROWS
SELECT id FROM sale ORDER BY id FETCH FIRST ROW ONLY
SELECT qty FROM sale ORDER BY qty FETCH FIRST 2 ROWS WITH TIES
--- ordered postgres: PostgreSQL's own limits
SELECT id FROM sale ORDER BY id USING > LIMIT ALL
SELECT id FROM sale ORDER BY id LIMIT NULL OFFSET 27
SELECT id FROM sale ORDER BY id OFFSET 27
SELECT id FROM sale ORDER BY id OFFSET 2 LIMIT 1 + 2
SELECT id FROM sale ORDER BY id LIMIT '2'
SELECT id FROM sale ORDER BY id LIMIT 2.6
(SELECT id FROM sale ORDER BY id LIMIT 5) OFFSET 2
(SELECT qty FROM sale) ORDER BY id LIMIT 3
SELECT DISTINCT ON (qty) qty, id FROM sale ORDER BY qty, id DESC
SELECT id FROM note ORDER BY id FOR READ ONLY
--- ordered postgres,mysql,mariadb: limits through parentheses
(SELECT id FROM sale ORDER BY id LIMIT 5)
(SELECT id FROM sale) ORDER BY id DESC LIMIT 3
--- ordered mysql,mariadb: a limit inside and an order outside
(SELECT id FROM sale ORDER BY id LIMIT 5) ORDER BY id DESC
SELECT id FROM sale ORDER BY id LIMIT 27, 18446744073709551615
--- same any: windows
SELECT id, sum(qty) OVER (PARTITION BY client_id ORDER BY id ROWS BETWEEN 1 PRECEDING AND CURRENT ROW) FROM sale
SELECT id, count(*) OVER (ORDER BY qty RANGE BETWEEN UNBOUNDED PRECEDING AND 1 FOLLOWING), max(id) OVER (ORDER BY id ROWS UNBOUNDED PRECEDING) FROM sale
SELECT id, first_value(id) OVER (w ORDER BY id DESC), count(*) OVER w, count(*) OVER (w) FROM sale WINDOW w AS (PARTITION BY qty)
SELECT qty, sum(sum(amount)) OVER (ORDER BY qty), ntile(2) OVER (ORDER BY qty) FROM sale GROUP BY qty
--- same postgres,sqlite: frames by group
SELECT id, count(*) OVER (ORDER BY qty GROUPS BETWEEN CURRENT ROW AND UNBOUNDED FOLLOWING EXCLUDE TIES) FROM sale
--- same mysql: options of window functions
SELECT id, nth_value(id, 2) FROM FIRST RESPECT NULLS OVER (ORDER BY id), count(*) OVER (ORDER BY sold_at RANGE INTERVAL 40 DAY PRECEDING) FROM sale
--- same any: names that other grammars reserve
SELECT id AS top, qty AS first, code AS value, amount AS final, sold_at AS start, 1 AS minus, 2 AS global, 3 AS prior FROM sale AS sample
SELECT top.id skip, top.name pivot FROM client top WHERE top.id > 0
SELECT path, format, count, year FROM (SELECT 1 AS path, 2 AS format, 3 AS count, 4 AS year FROM depot) connect
