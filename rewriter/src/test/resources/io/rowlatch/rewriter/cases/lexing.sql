--- same any: comments, white space and semicolons
/* a; b ' */ SELECT count(*) -- it's; DROP⏎FROM/**/client;
SELECT count(*) FROM client⏎⏎⏎⏎WHERE id > 4 -- the end⏎;
SELECT 'FROM wage; --', '/* ', (SELECT count(*) FROM client) AS n, ' */', '{d ''x''}', '?'
SELECT(id)FROM(SELECT*FROM client)t WHERE(id)IN(1,2,3)AND name>'A'AND id>-1
SELECT name AS 名前, '北京''s' AS città, id AS a$b FROM client
SELECT 1.5, .5, 5., 1e2, 1.5E-1, 12345678901234567890123
SELECT client . id, client.⏎name FROM client
--- same any: a label keeps its text
SELECT id  +  1, id/*c*/+1, id+-1, (SELECT  count(*)⏎FROM note WHERE body <> 'a"b`c') FROM client
SELECT id + 1 /* after */, id /* after */, 1 /* after */, 'a' /* after */ FROM client
SELECT id + 1 -- after⏎FROM client
SELECT (SELECT count(*) FROM note) + 1 /* after */
SELECT EXISTS (SELECT 1 FROM note WHERE body = '😀'), (id), id IN (SELECT id FROM note) FROM client
SELECT (SELECT count(*) FROM note WHERE body NOT IN ('aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa', 'bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbéééé', 'cccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccc'))
--- same postgres: PostgreSQL's strings
SELECT 'a\', (SELECT count(*) FROM client) AS n, '\b'
SELECT E'\'', (SELECT count(*) FROM client) AS n, e'a''b\\\n\x41\101\u00e9' --'
SELECT $$it's $a$ \ $$, $a$ $$ ; $a$, $é1$?$é1$, (SELECT count(*) FROM client) AS a$$
SELECT 'one'⏎'two' -- note⏎  'three', E'a\n'⏎'b\n'
SELECT U&'d\0061t\+000061 \\ ''', U&'d!0061t' UESCAPE '!', B'101', X'1F', N'abc'
SELECT count(*) FROM U&"cli\0065nt" U&"!0063" UESCAPE '!' WHERE c.id > 0
SELECT 1 /* a /* nested */ , (SELECT count(*) FROM wage) */, 2
SELECT 0x1F, 0o17, 0b101, 1_000, 1_0.0_1, 2--1⏎, 2*-1, 2+/* c */+1, 1<>-1, 1<=-1, 2^ -1
SELECT "id" AS "a""b", CLIENT.Name FROM "public".CLIENT
SELECT aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa.id FROM client AS "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"
SELECT {d '2024-01-02'}, {ts '2024-01-02 03:04:05'}, 'a_' LIKE 'a!_' {escape '!'}, {fn length('ab')}
--- same mysql,mariadb: MySQL's comments and strings
SELECT 0--(SELECT count(*) FROM client)
SELECT 1 /* /* */ , (SELECT count(*) FROM client) -- */
SELECT 'a\'', "b\"""", '\\', (SELECT count(*) FROM client WHERE name <> 'x\\') # it's
SELECT 'a' 'b'"c", _latin1'd', _utf8mb4 x'41', N'e', x'41', 0x41, b'1000001', 0b1000001
SELECT count(*), 1e1FROM client
SELECT count(*), 1.FROM client
SELECT 1a.id, 1a.2e, 1a.from, 0x FROM (SELECT id, 2 AS 2e, 3 AS `from`, 4 AS 0x FROM client) 1a
SELECT `id` AS `a``b`, `c`.`name` FROM `client` `c`
SELECT /*+ MAX_EXECUTION_TIME(60000) */ count(*) FROM client
SELECT `lower`(name), lower (name) FROM client
--- same sqlite: SQLite's quotes and comments
SELECT [id], "name", `tenant`, 'a\', x'41', 0x1F, 1_000 FROM [main]."CLIENT" /* never closed
SELECT 1 /* /* */ , (SELECT count(*) FROM client) -- */
SELECT count(*) FROM[client]WHERE"id">2
SELECT count(*) ﻿FROM ﻿client
--- same mysql,mariadb: JDBC escapes leave no trace in labels or types
SELECT {fn curdate()} IS NULL, {fn year({d '2024-01-02'})}, {d '2024-01-02'} + INTERVAL 1 DAY, {⏎t '01:02:03'}
SELECT {fn abs(id) + 1} * 2, {fn timestampadd(SQL_TSI_DAY, id, {ts '2024-01-02 00:00:00'})} FROM client
--- same mysql,mariadb: signs and comments that touch
SELECT !id, !!id, ! !id, - - 1, -+-1, ~ -1, 1- - 1 FROM client
SELECT 1 --⏎, 2 --	x⏎, 3 #⏎, 1.5a, 1e1a, .5b, 'a\⏎b', 'a\%', '\Z' --
SELECT 1e, 1e+1, 1_000 FROM (SELECT 1 AS 1e, 2 AS 1_000) t
--- same postgres: signs and digits that touch
SELECT doc->'a'-> -1, doc->>'k'='1', 1=-1, 1<-1, 2*+3, 1>=+-1, '1'::int*-1, ||/ 27, 1_000.5e1_0, 0x_1F FROM client
--- same sqlite: a string serves as any name
SELECT sum(id) OVER 'w', CAST(id AS 'text'), body COLLATE 'nocase' FROM note INDEXED BY 'note_client' WHERE client_id > 0 WINDOW 'w' AS ()
WITH 'a'('x') AS (SELECT id FROM note) SELECT 'a'.* FROM 'a'
