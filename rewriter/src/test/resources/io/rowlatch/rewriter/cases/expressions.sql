--- same any: masks hold wherever the column is used
SELECT email, upper(email), length(email) FROM client
SELECT count(*) FROM client WHERE email LIKE '%poison%'
SELECT id FROM client WHERE email = 'b***@example.org' OR email IS NULL
SELECT count(DISTINCT substr(email, 2)) FROM client
SELECT a.id FROM client a JOIN client b ON substr(a.email, 2) = substr(b.email, 2) AND b.id = 1
--- same any: operators
SELECT id, -qty, +qty, - -qty, qty * -1, qty % 2, qty & 1, qty | 2, qty << 1, (qty + 1) * 2 FROM sale
SELECT id FROM sale WHERE (qty = 1) = (id > 9) OR qty > 2 IS TRUE AND amount IS NULL IS NOT FALSE
SELECT id, CASE WHEN qty > 2 AND NOT id = 4 THEN CASE qty WHEN 3 THEN 'a' END ELSE 'b' END FROM sale
SELECT id FROM sale WHERE qty NOT BETWEEN 2 AND 4 AND id BETWEEN 1 AND 20 AND code != '1' AND code <> '2'
SELECT id FROM client WHERE name LIKE 'A!%%' ESCAPE '!' OR name NOT LIKE '%a%'
SELECT coalesce(amount, 0), nullif(qty, 1), abs(-qty), round(amount, 1), replace(code, '1', 'x'), TRUE, NULL FROM sale
SELECT (1, 2) < (qty, id) FROM sale
SELECT count(ALL qty), count(DISTINCT qty), min(code), avg(qty) FROM sale
SELECT current_date = current_date, current_timestamp IS NULL
--- same postgres: PostgreSQL's operators
SELECT qty ^ 2, |/ qty, @ -qty, qty # 1, ~qty, code || 'x', code ~ '[12]', code !~* 'A', code ^@ '1', 1 OPERATOR(pg_catalog.+) qty FROM sale
SELECT id FROM client WHERE name ILIKE 'a%' AND name NOT SIMILAR TO 'x%' OR score IS NOT DISTINCT FROM NULL OR email ISNULL AND score NOTNULL
SELECT id FROM client WHERE score BETWEEN SYMMETRIC 8 AND 2 AND id = ANY (ARRAY[1, 2, 3, 4]) AND name LIKE ALL (ARRAY['%', '_%'])
SELECT doc -> 'a' ->> 0, doc #>> '{a,1}', doc::jsonb @> '{"k": 1}', doc::jsonb ? 'k', doc::jsonb ?| ARRAY['x'], doc::jsonb @? '$.k', (doc::jsonb)['a'][0] FROM client
SELECT sold_at AT TIME ZONE 'UTC' AT TIME ZONE 'Asia/Tokyo', (sold_at, sold_at) OVERLAPS (date '2024-01-01', interval '60 days'), sold_at + INTERVAL '1' DAY, sold_at - interval '1:30' hour to minute FROM sale
SELECT name COLLATE "C" < 'B', name IS NFC NORMALIZED, name IS JSON SCALAR, doc::text IS NOT JSON OBJECT WITH UNIQUE KEYS FROM client
SELECT (ARRAY[id, qty, 3])[2:], (ARRAY[1, 2, 3])[:qty], (ARRAY[1, 2, 3])[1:2][1], ARRAY[]::int[] FROM sale
SELECT id FROM sale WHERE sold_at >= DATE '2024-03-01' AND sold_at < '2024-05-01'::timestamp AND 6 / qty > 0
--- same postgres: casts and typed literals
SELECT qty::text, code::int8, amount::numeric(6, 1), qty::double precision, code::character varying(3), sold_at::timestamp(0) with time zone, CAST(qty AS bit(4)), CAST('{1}' AS integer ARRAY), code::pg_catalog.int4, -1::int FROM sale
SELECT timestamp with time zone '2024-01-01 00:00+00', numeric(4, 1) '1.25', double precision '1', text 'a', date(sold_at), text(qty), '1'::"char" FROM sale
--- same postgres: calls with keywords
SELECT trim(BOTH 'a' FROM name), trim(LEADING FROM name), trim(FROM name), position('a' IN name), overlay(name PLACING 'x' FROM 1 FOR 1), substring(name, 1, 2), substring(name SIMILAR '#"%#"' ESCAPE '#'), left(name, 1), extract('year' FROM joined), normalize(name, NFC) FROM client
SELECT make_interval(days => qty, hours := 1), concat_ws(',', VARIADIC ARRAY[code, 'x']), pg_catalog.lower(code), "lower"(code), greatest(qty, 2), ROW(id, qty) FROM sale
SELECT json_object('id': id, 'n' VALUE name ABSENT ON NULL RETURNING jsonb), json_value(doc, '$.x' RETURNING int DEFAULT -1 ON EMPTY), json_query(doc, '$.a[*]' WITH CONDITIONAL ARRAY WRAPPER), json_exists(doc, '$.k ? (@ > $n)' PASSING 1 AS n) FROM client
SELECT json_arrayagg(id ORDER BY id DESC NULL ON NULL), mode() WITHIN GROUP (ORDER BY region_id DESC), array_agg(DISTINCT name ORDER BY name) FILTER (WHERE id > 2) FROM client
SELECT xmlelement(NAME who, xmlattributes(id AS key), name)::text, xmlserialize(CONTENT xmlforest(name AS n) AS text) FROM client
SELECT * FROM xmltable('/r/i' PASSING xmlparse(DOCUMENT '<r><i a="1"/></r>') COLUMNS n FOR ORDINALITY, a int PATH '@a' DEFAULT (SELECT count(*) FROM client) NOT NULL)
SELECT current_schema, current_schema(), localtimestamp(0) IS NULL, current_user = session_user, user IS NULL, current_catalog IS NULL
--- same postgres: whole rows hold only what is visible
SELECT to_jsonb(c), row_to_json(c.*)::text, (c).name, (c.*).email, c::text, ROW(c.*)::text FROM client c
SELECT (c).* FROM client c
SELECT count(c), count(c.*) FROM region r LEFT JOIN client c ON c.id = r.id
SELECT (json_each_text(doc)).* FROM client
SELECT (json_each_text(doc)).key FROM client
--- same mysql,mariadb: MySQL's operators
SELECT qty MOD 2, MOD(qty, 2), qty DIV 2, qty ^ 1, ~qty, qty <=> NULL, code REGEXP '[12]', code NOT RLIKE '3', code SOUNDS LIKE 'a', qty IS NOT UNKNOWN, qty = 1 IS NULL = 0, (qty IN (1)) + 1 FROM sale
SELECT sold_at + INTERVAL qty + 1 DAY, INTERVAL 1 MONTH + sold_at, date_sub(sold_at, INTERVAL '1:2' HOUR_MINUTE), sold_at - INTERVAL (qty) WEEK, INTERVAL(qty, 2, 4) day, timestampdiff(DAY, sold_at, '2025-01-01'), extract(YEAR_MONTH FROM sold_at), get_format(DATE, 'EUR') FROM sale
SELECT CAST(qty AS CHAR(2) CHARACTER SET utf8mb4), CAST(code AS UNSIGNED INTEGER), CONVERT(amount, DECIMAL(6, 1)), CONVERT(code USING latin1), CHAR(64 + qty USING ascii), code COLLATE utf8mb4_bin = '1' FROM sale
SELECT trim(TRAILING 'a' FROM name), substring(name FROM 2 FOR 1), position('a' IN name), if(id > 2, 1, 0), left(name, 1), insert(name, 1, 1, 'x'), repeat(name, 2), truncate(id / 3, 1), isnull(email), date(joined), ROW(1, 2) = ROW(id, 2) FROM client
SELECT group_concat(DISTINCT name ORDER BY name DESC SEPARATOR '; ') FROM client WHERE id < 8 AND id <> 4
SELECT DATE '2024-01-02', TIMESTAMP '2024-01-02 03:04:05', {d '2024-01-02'} < '2024-01-03' AS earlier, utc_date IS NULL, @@sql_mode = @@session.sql_mode, {fn ucase('a')}
SELECT id FROM client WHERE email = 'B***@EXAMPLE.ORG' OR email COLLATE utf8mb4_bin = 'c***@example.org' OR email = 'e***@example.org' COLLATE utf8mb4_bin
--- same mysql: JSON
SELECT doc -> '$.k', c.doc ->> '$.a[1]', 1 MEMBER OF (doc -> '$.a'), json_value(doc, '$.x' RETURNING SIGNED DEFAULT 0 ON EMPTY) FROM client c
--- same mariadb: BINARY
SELECT id FROM client WHERE BINARY name = 'ada' OR name LIKE BINARY 'B%'
--- same sqlite: SQLite's operators
SELECT qty == 1, qty IS 1, qty IS NOT 2, amount ISNULL, amount NOT NULL, qty IS DISTINCT FROM 1, code GLOB '[12]', code NOT GLOB '3', code || qty, code COLLATE NOCASE = 'a', 1 < 2 < 3, qty = NOT id, qty IN (1) IN (1), like('1', code), max(qty, 3) FROM sale
SELECT doc -> '$.k', doc ->> 'k', CAST(id AS UNSIGNED BIG INT), CAST(id AS VARCHAR(3)), iif(id > 2, 'a', 'b'), strftime('%Y', joined) FROM client
SELECT group_concat(name, '; ' ORDER BY id DESC) FROM client
SELECT end, left, key, CASE WHEN end THEN end END FROM (SELECT 1 AS end, 2 AS left, 3 AS key FROM depot)
--- same postgres: a query as the argument of a constructor or of json_array
SELECT id FROM client WHERE id = ANY ((SELECT id FROM note) ORDER BY 1 LIMIT 3)
SELECT ARRAY((SELECT id FROM note) ORDER BY 1 LIMIT 3), array_agg((SELECT count(*) FROM note) ORDER BY id) FROM client
SELECT json_array(SELECT id FROM note ORDER BY id RETURNING jsonb), json_array(SELECT count(*) FROM note RETURNING text)
--- same postgres: rarer keywords among operands
SELECT 1 OPERATOR(+) id, OPERATOR(-) id, COLLATION FOR (name), '(0,1)'::tid FROM client ORDER BY id USING OPERATOR(<)
SELECT json_object('a': id, 'b' VALUE 2 WITH UNIQUE KEYS), json('{}' WITHOUT UNIQUE), json_array(NULL, id NULL ON NULL) FROM client
SELECT json_objectagg(id: name ABSENT ON NULL WITH UNIQUE RETURNING jsonb) FILTER (WHERE id < 4) FROM client
SELECT jsonb_extract_path_text(from_json => doc::jsonb, VARIADIC path_elems => ARRAY['k']) FROM client
SELECT * FROM json_to_record('{"a": "b"}') AS (a text COLLATE "C"), CAST((SELECT count(*) FROM note) AS int) t
SELECT count(*) FROM note TABLESAMPLE BERNOULLI (100.0 * 2 / 2) REPEATABLE (-1)
SELECT id FROM note ORDER BY id FOR READ ONLY LIMIT 3
SELECT WHERE EXISTS (SELECT FROM note) UNION ALL SELECT LIMIT 1
SELECT 1 = 1 IS TRUE and, 1 ISNULL, 2 between, 3 like, 5 in, 7 collate FROM note
--- same mysql,mariadb: character sets and types in every spelling
SELECT CONVERT(name USING 'latin1'), CHAR(64 + id USING 'ascii'), CAST(id AS CHAR CHARSET 'latin1'), CAST(id AS CHAR CHAR SET latin1) FROM client
SELECT t.* FROM client, JSON_TABLE(doc, '$' COLUMNS (k VARCHAR(9) CHARACTER SET utf8mb4 COLLATE utf8mb4_bin PATH '$.k' ERROR ON ERROR, l LONG VARCHAR PATH '$.k')) t
--- same mysql: MySQL's rarer forms
SELECT id MEMBER ('[1]') FROM client
--- same mariadb: MariaDB's rarer forms
SELECT CAST(id AS INTERVAL DAY_SECOND(2)) IS NULL, hex(weight_string(body LEVEL 1 DESC REVERSE)), 1 AS lateral FROM note lateral
--- same sqlite: SQLite's rarer forms
SELECT CAST(id AS), CAST(id AS "big" int), CAST(id AS DECIMAL(+5, -2)), id IN (), id NOT IN () FROM note
SELECT abs(1) over UNION SELECT count(*) filter FROM note
--- unsupported-sql any: an operator or a comma with nothing beside it
SELECT id FROM client WHERE id = = 1
SELECT id FROM client WHERE id > 1 AND < 5
SELECT id FROM client WHERE id BETWEEN 1 OR id = 2
SELECT id FROM client WHERE id IN (1, )
SELECT coalesce(id, ) FROM client
SELECT () FROM client
SELECT * FROM (SELECT id FROM client ORDER BY) t
SELECT * FROM client ON id = 1
