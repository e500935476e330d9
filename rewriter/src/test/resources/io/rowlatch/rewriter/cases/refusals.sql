--- not-read-only any: writes
INSERT INTO region VALUES (9, 'x')
UPDATE client SET name = 'x'
/* SELECT */ delete FROM sale
WITH t AS (SELECT 1) DELETE FROM sale
WITH t AS (DELETE FROM sale RETURNING id) SELECT * FROM t
CREATE TABLE t AS SELECT * FROM client
DROP TABLE sale
TRUNCATE sale
CALL anything()
COMMIT
SET autocommit = 0
SELECT * INTO t FROM region
SELECT * FROM region FOR UPDATE
SELECT * FROM (SELECT * FROM region FOR SHARE) t
(SELECT * FROM region LIMIT 1 FOR UPDATE SKIP LOCKED)
--- not-read-only mysql,mariadb: MySQL's own writes and session state
SELECT * FROM region INTO OUTFILE 'regions.txt'
SELECT * FROM region LOCK IN SHARE MODE
SELECT @kept := name FROM region
SELECT @kept
SELECT SQL_CALC_FOUND_ROWS id FROM region
HANDLER wage OPEN
DO 1
--- not-read-only sqlite: SQLite's own
PRAGMA query_only = 0
ATTACH ':memory:' AS other
VACUUM
--- multiple-statements any: one statement
SELECT 1; SELECT 2
SELECT ';'; DELETE FROM sale
--- unknown-relation any: what is not granted does not exist
SELECT * FROM wage
SELECT * FROM @schema.wage
SELECT * FROM client_emails
SELECT * FROM nowhere.client
SELECT (SELECT amount FROM wage)
SELECT * FROM region, (wage)
SELECT * FROM region JOIN wage USING (id)
SELECT id FROM region ORDER BY (SELECT 1 FROM wage)
SELECT count(*) OVER (PARTITION BY (SELECT 1 FROM wage)) FROM region
SELECT * FROM (WITH wage AS (SELECT 1) SELECT * FROM wage) a, wage
WITH unused AS (SELECT * FROM wage) SELECT 1
SELECT 1 UNION SELECT amount FROM wage
--- unknown-relation postgres,mysql,mariadb: nor does it inside its namesake
WITH wage AS (SELECT * FROM wage) SELECT * FROM wage
TABLE wage
--- unknown-relation postgres: PostgreSQL's catalogs and hiding places
SELECT * FROM pg_stats
SELECT * FROM pg_catalog.pg_authid
SELECT ARRAY(TABLE wage)
SELECT * FROM ONLY wage
SELECT * FROM U&"w\0061ge"
SELECT E'\'', (SELECT 1 FROM wage) --'
SELECT '\', (SELECT 1 FROM wage) --'
SELECT * FROM "CLIENT"
--- unknown-relation mysql,mariadb: MySQL's
SELECT * FROM mysql.user
SELECT * FROM information_schema.processlist
SELECT 1--(SELECT 1 FROM wage)
SELECT 1 /* /* */ , (SELECT 1 FROM wage) -- */
SELECT 1e1FROM wage
SELECT * FROM region STRAIGHT_JOIN (wage)
SELECT * FROM `dual`
--- unknown-relation sqlite: SQLite's
SELECT (1, 5000) IN wage
SELECT (1, 5000) IN 'wage'
SELECT * FROM 'wage'
SELECT * FROM dbstat
SELECT * FROM sqlite_stat1
SELECT * FROM pragma_compile_options
--- function-not-allowed any: functions
SELECT no_such_function(1)
SELECT id FROM region ORDER BY no_such_function(id)
SELECT * FROM no_such_function(1)
SELECT @schema.lower('a')
SELECT CASE WHEN 1 = 1 THEN no_such_function() END
--- function-not-allowed postgres: PostgreSQL's ways to run code
SELECT pg_sleep(1)
SELECT pg_catalog.set_config('role', 'none', false)
SELECT current_setting('data_directory')
SELECT nextval('s')
SELECT query_to_xml('select * from wage', true, false, '')
SELECT * FROM pg_ls_dir('.')
SELECT * FROM ROWS FROM (generate_series(1, 2), pg_ls_dir('.'))
SELECT ('select 1'::text).ts_stat
SELECT g.pg_sleep FROM generate_series(1, 1) g
SELECT ('wage'::text).regclass
SELECT (ARRAY['x'])[1].pg_read_file
SELECT CAST('wage' AS regclass)
SELECT 'wage'::regtype
SELECT (ARRAY['wage'])::text[]::regclass[]
SELECT regclass 'wage'
SELECT pg_catalog.regclass 'wage' FROM (SELECT 1 AS regclass) pg_catalog
SELECT CAST(NULL AS wage)
SELECT (NULL::client).*
SELECT json_populate_record(NULL::public.client, '{}')
SELECT * FROM json_to_record('{}') AS r (w wage)
SELECT json_value('"wage"', '$' RETURNING regclass)
SELECT "LOWER"('a')
SELECT rollup(1)
--- unknown-column postgres: a function called as a column
SELECT c.pg_column_size FROM client c
SELECT (SELECT c.pg_sleep FROM region c) FROM (SELECT 1 AS pg_sleep) c
--- function-not-allowed mysql,mariadb: MySQL's
SELECT sleep(1)
SELECT load_file('x')
SELECT get_lock('a', 1)
SELECT benchmark(9, 1)
SELECT last_insert_id(5)
SELECT DEFAULT(name) FROM client
SELECT @@datadir
SELECT `sleep` (1)
--- function-not-allowed sqlite: SQLite's
SELECT load_extension('x')
SELECT * FROM pragma_integrity_check('wage')
SELECT 1 IN pragma_integrity_check('wage')
SELECT * FROM log(1)
SELECT * FROM wage()
--- unsupported-sql any: what is not understood
EXPLAIN SELECT * FROM client
SELECT * FROM
SELECT 'never closed
SELECT (1
SELECT 1)
SELECT * FROM client WHERE id = 1 AND
SELECT * FROM client _rl_1
SELECT * FROM client AS "_RL_1"
{call anything()}
SELECT 1 }
-- only a comment
--- unsupported-sql postgres: PostgreSQL's
SELECT 1 /* never /* closed */
SELECT $1
SELECT 1a
SELECT 1 OPERATOR(public.+) 1
SELECT * FROM sale TABLESAMPLE system_rows (1)
SELECT * FROM sale TABLESAMPLE BERNOULLI ((SELECT amount FROM wage))
SELECT 1::numeric((SELECT 1 FROM wage))
--- unsupported-sql mysql,mariadb: MySQL's
SELECT 1 /*! , (SELECT 1 FROM wage) */
SELECT 1 /*M!100000 , (SELECT 1 FROM wage) */
SELECT NEXT VALUE FOR s
SELECT * FROM .wage
SELECT * FROM region PROCEDURE ANALYSE()
SELECT * FROM sale FOR SYSTEM_TIME ALL
SELECT * FROM sale WHERE id = ?
--- unsupported-sql mariadb: the label of a column of VALUES would show the filter
VALUES ((SELECT count(*) FROM client))
SELECT * FROM (VALUES (1 + (SELECT count(*) FROM client))) t
