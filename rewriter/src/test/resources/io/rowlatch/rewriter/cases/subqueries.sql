--- same any: every place where a subquery can stand
SELECT (SELECT count(*) FROM client)
SELECT 1 + (SELECT count(*) FROM client) * 2, - (SELECT max(id) FROM sale)
SELECT CASE (SELECT count(*) FROM note) WHEN (SELECT 10) THEN (SELECT max(id) FROM note) ELSE (SELECT min(weight) FROM note) END
SELECT CAST((SELECT count(*) FROM client) AS CHAR(5)) AS n
SELECT id FROM product WHERE id BETWEEN (SELECT min(qty) FROM sale) AND (SELECT max(qty) FROM sale)
SELECT id FROM product WHERE id IN (1, (SELECT count(*) FROM depot))
SELECT id FROM product WHERE id NOT IN (SELECT site FROM depot)
SELECT id FROM product WHERE id IN ((SELECT site FROM depot))
SELECT id FROM product WHERE (id, region_id) IN (SELECT id, region_id FROM client)
SELECT id FROM product WHERE name LIKE (SELECT min(city) FROM depot)
SELECT id FROM product p WHERE NOT EXISTS (SELECT * FROM sale s WHERE s.product_id = p.id AND s.qty < 1)
SELECT id FROM product WHERE EXISTS (SELECT 1 FROM depot WHERE site = id)
SELECT id, (SELECT sum(amount / qty) FROM sale s WHERE s.client_id = c.id) AS n FROM client c
SELECT count(*) FROM product p JOIN region r ON p.id < (SELECT count(*) FROM depot)
SELECT count(*) FROM product GROUP BY id < (SELECT count(*) FROM depot)
SELECT region_id FROM product GROUP BY region_id HAVING count(*) + 4 >= (SELECT count(*) FROM depot)
SELECT id, count(*) OVER (PARTITION BY id < (SELECT count(*) FROM depot)) AS n FROM product
SELECT id, rank() OVER w AS n FROM product WINDOW w AS (ORDER BY id > (SELECT count(*) FROM depot))
SELECT id, lag((SELECT count(*) FROM depot)) OVER (ORDER BY id) AS n FROM product
SELECT sum(id + (SELECT count(*) FROM depot)) FROM product
SELECT (((SELECT count(*) FROM client))), ((SELECT count(*) FROM note) + 1)
SELECT n FROM (SELECT count(*) AS n FROM (SELECT * FROM (SELECT id FROM client) a) b) c
--- same any: a shape in which MySQL mishandles a filter's subquery once it is flattened
WITH w AS (SELECT score AS n FROM client WHERE EXISTS (SELECT 1 FROM note JOIN client c ON 1 = 1)) SELECT t.weight FROM w a LEFT JOIN w b ON a.n = b.n JOIN note t ON a.n = t.client_id
--- ordered any: a CTE joined to itself keeps its groups and its order under the row limit
WITH w AS (SELECT id AS n FROM product UNION ALL SELECT region_id FROM client) SELECT a.n FROM w a JOIN w b ON a.n = b.n GROUP BY a.n ORDER BY a.n
WITH w AS (SELECT id AS n FROM sale WHERE code <> '' GROUP BY id) SELECT a.n FROM w a LEFT JOIN w ON a.n = w.n ORDER BY 1
--- same any: a subquery in the ON of an outer join, which MySQL mishandles as a semi-join
WITH w AS (SELECT site FROM region r JOIN depot d ON r.id = d.tenant) SELECT 1 FROM w a JOIN sale s ON a.site = s.id LEFT JOIN w b ON EXISTS (SELECT 1 FROM w c JOIN note ON 1 = s.id)
--- ordered any: top rows are the caller's own top rows
SELECT id FROM product ORDER BY abs(id - (SELECT count(*) FROM depot)), id
SELECT * FROM (SELECT id, score FROM client WHERE score IS NOT NULL ORDER BY score DESC, id LIMIT 3) t ORDER BY id
--- same postgres,sqlite: in FILTER and LIMIT
SELECT count(*) FILTER (WHERE id < (SELECT count(*) FROM depot)) AS n FROM product
SELECT id FROM product ORDER BY id LIMIT (SELECT count(*) FROM depot) - 4 OFFSET (SELECT min(qty) FROM sale)
--- same postgres,sqlite,mariadb: in VALUES
SELECT * FROM (SELECT 0 AS n UNION ALL VALUES (1), (2)) v, depot
--- same postgres,sqlite: VALUES alone
VALUES ((SELECT count(*) FROM client), 'a'), (2, 'b')
SELECT column2 FROM (VALUES (1, (SELECT max(id) FROM sale))) v
--- same mysql: VALUES with ROW
SELECT * FROM (VALUES ROW(1, (SELECT max(id) FROM sale)), ROW(2, 3)) v (a, b)
--- same postgres,mysql,mariadb: quantifiers and parenthesised arms
SELECT id FROM product WHERE id > ALL (SELECT qty FROM sale) OR id = ANY (SELECT site FROM depot) OR id < SOME (SELECT weight FROM note)
(SELECT id FROM client ORDER BY id LIMIT 3) UNION ALL (SELECT id FROM note ORDER BY id DESC LIMIT 3)
SELECT count(*) FROM ((SELECT id FROM client) EXCEPT (SELECT id FROM note)) t
SELECT id FROM product WHERE id IN ((SELECT site FROM depot) UNION (SELECT 9))
SELECT qty FROM sale INTERSECT ALL SELECT weight FROM note UNION DISTINCT SELECT 77
((SELECT id FROM client))
--- same postgres,mysql: TABLE
TABLE depot
TABLE note ORDER BY id LIMIT 3
SELECT count(*) FROM (TABLE client) c
TABLE depot UNION ALL TABLE depot
WITH ids AS (SELECT id FROM client) SELECT id FROM product WHERE id IN (TABLE ids)
--- same postgres: arrays and keyword arguments
SELECT ARRAY(SELECT id FROM client ORDER BY id), (ARRAY[1, 2, 3, 4, 5, 6, 7])[(SELECT count(*) FROM depot)], ARRAY[[(SELECT max(id) FROM note)], [2]]
WITH ids AS (SELECT id FROM client ORDER BY id) SELECT ARRAY(TABLE ids)
SELECT substring('abcdefghijk' FROM (SELECT count(*)::int FROM depot) FOR (SELECT 2)), extract(year FROM (SELECT min(joined) FROM client))
SELECT DISTINCT ON (id > (SELECT count(*) FROM depot)) count(*) OVER () FROM product
SELECT sum(id) OVER (ORDER BY id ROWS (SELECT count(*) FROM depot) PRECEDING) FROM product
SELECT percentile_disc(0.5) WITHIN GROUP (ORDER BY id + (SELECT count(*) FROM depot)) FROM product
SELECT string_agg(name, ',' ORDER BY id * (SELECT count(*) FROM depot) DESC) FROM product
SELECT id FROM product ORDER BY id FETCH FIRST (SELECT count(*) FROM depot) ROWS ONLY
SELECT json_array(SELECT id FROM note ORDER BY id)
SELECT EXISTS ((SELECT FROM client WHERE id = 3)), EXISTS (SELECT FROM client)
--- same sqlite: IN with a table's name
SELECT (3, 0, 2, 'x') IN depot, (1, 1, 1, 'town 1') IN main.depot, (1, 1, 1, 'town 1') NOT IN 'depot'
WITH ids AS (SELECT id FROM client) SELECT id FROM product WHERE id IN ids AND id NOT IN ()
--- same any: set operations
SELECT id FROM client UNION SELECT id FROM note
SELECT id FROM product EXCEPT SELECT id FROM client
SELECT name FROM client INTERSECT SELECT name FROM client WHERE id > 5
SELECT count(*) FROM sale UNION ALL SELECT (SELECT count(*) FROM note)
--- ordered any: a set operation's own order and limit
SELECT id AS n FROM client UNION SELECT qty FROM sale ORDER BY n DESC LIMIT 4 OFFSET 1
SELECT id FROM client UNION ALL SELECT id FROM note ORDER BY 1
--- ordered sqlite: ordering by an arm's own words
SELECT c.id FROM client c UNION SELECT n.weight + 20 FROM note n ORDER BY c.id
SELECT c.id FROM client c UNION SELECT n.weight + 20 FROM note n ORDER BY n.weight + 20
--- same any: the scope of a CTE
WITH a AS (SELECT id FROM client), b AS (SELECT id FROM a WHERE id > 4) SELECT * FROM a JOIN b USING (id)
WITH client AS (SELECT 3 AS id, 1 AS tenant) SELECT count(*), max(id) FROM note
WITH client AS (SELECT 3 AS id, 1 AS tenant) SELECT count(*), max(id) FROM sale
WITH client AS (SELECT 3 AS id) SELECT (SELECT count(*) FROM @schema.client) AS n, client.id FROM client
WITH wage AS (SELECT id FROM region) SELECT * FROM wage
SELECT (WITH sale AS (SELECT 1 AS id) SELECT count(*) FROM sale) AS a, (SELECT count(*) FROM sale) AS b
SELECT * FROM (WITH note AS (SELECT 1 AS id) SELECT id FROM note) a, (SELECT max(id) AS n FROM note) b
WITH t (a, b) AS (SELECT id, name FROM client) SELECT x.a, t.b FROM t x JOIN t ON x.a = t.a
WITH t AS (SELECT 1 AS n) SELECT * FROM (WITH t AS (SELECT count(*) AS n FROM client) SELECT n FROM t) a, t
WITH t AS (SELECT id FROM client) SELECT id FROM t UNION SELECT id + 100 FROM t
WITH RECURSIVE up (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM up WHERE n < 9) SELECT n, name FROM up LEFT JOIN client ON id = n
WITH RECURSIVE up AS (SELECT id, id AS root FROM client WHERE id = 1 UNION ALL SELECT c.id, root FROM client c JOIN up ON c.id = up.id + 1) SELECT * FROM up
--- same postgres,mysql,mariadb: a CTE does not see itself or a later one
WITH client AS (SELECT id FROM client WHERE id > 4) SELECT * FROM client
WITH a AS (SELECT count(*) AS n FROM sale), sale AS (SELECT 1 AS id) SELECT * FROM a, sale
--- same postgres,sqlite,mariadb: under RECURSIVE it sees a later one
WITH RECURSIVE a AS (SELECT count(*) AS n FROM sale), sale AS (SELECT 1 AS id) SELECT * FROM a
--- same mysql: though not on MySQL
WITH RECURSIVE a AS (SELECT count(*) AS n FROM sale), sale AS (SELECT 1 AS id) SELECT * FROM a
WITH CLIENT AS (SELECT 1 AS id) SELECT count(*) FROM client
--- same sqlite: on SQLite it always does
WITH a AS (SELECT count(*) AS n FROM sale), sale AS (SELECT 1 AS id) SELECT * FROM a
WITH up (n) AS (VALUES (1) UNION ALL SELECT n + 1 FROM up WHERE n < 5) SELECT n FROM up
--- same sqlite,mariadb,postgres: letter case
WITH CLIENT AS (SELECT 1 AS id) SELECT count(*) FROM client
--- same postgres,sqlite: MATERIALIZED
WITH a AS MATERIALIZED (SELECT id FROM client), b AS NOT MATERIALIZED (SELECT id FROM note) SELECT * FROM a NATURAL JOIN b
--- same postgres: SEARCH and CYCLE
WITH RECURSIVE t (id) AS (SELECT id FROM client WHERE id = 1 UNION ALL SELECT c.id FROM client c JOIN t ON c.id = t.id % 2 + 1) SEARCH DEPTH FIRST BY id SET place CYCLE id SET looped USING trail SELECT id, looped, t.trail FROM t ORDER BY place
WITH "CLIENT" AS (SELECT 1) SELECT count(*) FROM client
