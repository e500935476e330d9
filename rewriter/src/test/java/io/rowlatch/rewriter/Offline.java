package io.rowlatch.rewriter;

import io.rowlatch.policy.Policy;
import io.rowlatch.policy.catalog.Catalog;
import io.rowlatch.policy.catalog.Column;
import io.rowlatch.policy.catalog.ColumnType;
import io.rowlatch.policy.catalog.Relation;
import io.rowlatch.policy.catalog.RelationName;
import io.rowlatch.policy.catalog.Routines;
import io.rowlatch.rewriter.dialect.Syntax;
import io.rowlatch.rewriter.dialect.mysql.MySqlModes;
import io.rowlatch.rewriter.dialect.postgres.PostgresModes;
import io.rowlatch.rewriter.dialect.sqlite.SqliteDialect;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Each syntax over a fixed catalog like {@link Market}'s, for tests that run no statement. */
public enum Offline {
  POSTGRES,
  POSTGRES_ESCAPING,
  MYSQL,
  MYSQL_ANSI,
  MARIADB,
  SQLITE;

  public static final String SCHEMA = "shop";

  private static final Policy POLICY =
      Guard.policy(
          """
          version: 1
          identity:
            anonymous_role: seller
            attributes:
              tenant: {type: integer}
          roles:
            seller:
              tables:
                region: {}
                client: {filter: "tenant = :tenant", mask: {email: email}, hide: [secret]}
                sale: {follows: {table: client, via: client_id}}
                note: {filter: "weight > 0"}
          """);
  private static final Catalog CATALOG =
      Catalog.of(
          List.of(
              table("region", List.of(), List.of("name")),
              table(
                  "client",
                  List.of("tenant", "score", "region_id"),
                  List.of("name", "email", "secret", "doc")),
              table("sale", List.of("client_id", "qty", "amount"), List.of("code")),
              table("note", List.of("client_id", "weight"), List.of("body")),
              table("wage", List.of("amount"), List.of())),
          Routines.NONE);

  private static Relation table(String name, List<String> integers, List<String> texts) {
    ColumnType integer = new ColumnType("integer", ColumnType.Family.INTEGER, null, true);
    ColumnType text = new ColumnType("varchar(40)", ColumnType.Family.TEXT, null, true);
    List<Column> columns = new ArrayList<>(List.of(new Column("id", integer, true, false, null)));
    integers.forEach(column -> columns.add(new Column(column, integer, true, false, null)));
    texts.forEach(column -> columns.add(new Column(column, text, true, false, null)));
    return new Relation(
        new RelationName(SCHEMA, name),
        Relation.Kind.TABLE,
        columns,
        List.of("id"),
        List.of(),
        List.of(),
        null);
  }

  /** A seller's request; {@code parameters} is null for a statement that is not prepared. */
  public static Request request(String sql, List<Object> parameters) {
    return new Request(
        sql, Set.of("seller"), name -> List.of(1L), List.of(SCHEMA), parameters, 1001);
  }

  public Syntax syntax() {
    return switch (this) {
      case POSTGRES -> PostgresModes.STANDARD_STRINGS;
      case POSTGRES_ESCAPING -> PostgresModes.BACKSLASH_ESCAPES;
      case MYSQL -> MySqlModes.MYSQL;
      case MYSQL_ANSI -> MySqlModes.EVERY_MODE_FLIPPED;
      case MARIADB -> MySqlModes.MARIADB;
      case SQLITE -> new SqliteDialect().readSyntax(null);
    };
  }

  /** One that has seen no statement. The table {@code wage} is not granted. */
  public Rewriter newRewriter() {
    return Rewriter.of(POLICY, CATALOG, SCHEMA, syntax());
  }
}
