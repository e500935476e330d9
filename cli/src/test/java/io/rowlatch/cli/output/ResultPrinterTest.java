package io.rowlatch.cli.output;

import static org.assertj.core.api.Assertions.assertThat;

import io.rowlatch.cli.output.ResultPrinter.Format;
import io.rowlatch.testkit.Engine;
import io.rowlatch.testkit.TestDatabase;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.sql.Connection;
import java.sql.Statement;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ResultPrinterTest {
  private static final String CONTROLS =
      "SELECT char(27) || '[2J' || char(10, 13, 127, 155, 8238) AS v";

  @Test
  void tableAlignsWideAndCombiningCharacters() throws Exception {
    String sql =
        "SELECT '高消费' AS name, 7 AS n UNION ALL SELECT 'e' || char(769), 100 UNION ALL SELECT '🐈', -1";

    assertThat(print(Engine.SQLITE, Format.TABLE, sql).lines())
        .containsExactly(
            "name    n", "------  ---", "高消费    7", "e\u0301       100", "🐈       -1", "(3 rows)");
  }

  @Test
  void nullEmptyAndTheWordNullDiffer() throws Exception {
    String sql = "SELECT NULL AS a, '' AS b, 'NULL' AS c";

    assertThat(print(Engine.SQLITE, Format.TABLE, sql).lines()).contains("NULL     'NULL'");
    assertThat(print(Engine.SQLITE, Format.CSV, sql).lines()).contains(",\"\",\"NULL\"");
    assertThat(print(Engine.SQLITE, Format.JSON, sql)).contains("[null,\"\",\"NULL\"]");
  }

  @Test
  void oneLongValueIsWholeAndDoesNotWidenEveryRow() throws Exception {
    String sql = "SELECT hex(zeroblob(5000)) AS v, 1 AS n UNION ALL SELECT 'x', 2";

    List<String> lines = print(Engine.SQLITE, Format.TABLE, sql).lines().toList();

    assertThat(lines.get(2)).isEqualTo("0".repeat(10_000) + "  1");
    assertThat(lines.get(3)).hasSizeLessThan(200);
  }

  @ParameterizedTest
  @EnumSource
  void noControlCharacterReachesATerminal(Format format) throws Exception {
    assertThat(print(Engine.SQLITE, format, true, CONTROLS))
        .doesNotContainPattern("[\\p{Cc}\\p{Cf}&&[^\\n]]")
        .containsIgnoringCase("\\u001b[2J");
  }

  @Test
  void csvFilesKeepEveryCharacter() throws Exception {
    assertThat(print(Engine.SQLITE, Format.CSV, CONTROLS))
        .contains("\"\033[2J\n\r\177\233" + (char) 0x202e + "\"");
  }

  @Test
  void csvFormulasAreInertAndNegativeNumbersWhole() throws Exception {
    String sql = "SELECT '=1+1' AS \"@a\", ' +1' b, '-2+3' c, -5 d, '-5.5' e, 'say \"x\", y' f";

    assertThat(print(Engine.SQLITE, Format.CSV, sql).lines())
        .containsExactly(
            "\"'@a\",\"b\",\"c\",\"d\",\"e\",\"f\"",
            "\"'=1+1\",\"' +1\",\"'-2+3\",-5,\"-5.5\",\"say \"\"x\"\", y\"");
  }

  @ParameterizedTest
  @EnumSource(names = "SQLITE", mode = EnumSource.Mode.EXCLUDE)
  void jsonKeepsEveryDigitAndEveryLabel(Engine engine) throws Exception {
    String sql =
        "SELECT 12345678901234567890.1234567890 AS n, 9007199254740993 AS n, 0.00000010 AS small";

    assertThat(print(engine, Format.JSON, sql))
        .isEqualTo(
            "{\"columns\":[\"n\",\"n\",\"small\"],\"rows\":"
                + "[[12345678901234567890.1234567890,9007199254740993,0.00000010]],"
                + "\"complete\":true}\n");
  }

  @Test
  void postgresValuesReadAsTheServerWritesThem() throws Exception {
    String sql =
        """
        SELECT true, 'NaN'::numeric, '-Infinity'::float8, 12345678.9::float8, 1e300::float8,
          0.1::float4, '\\x00ff'::bytea, ARRAY[1, 2], 'infinity'::date, '24:00'::time, B'101'
        """;

    assertThat(print(Engine.POSTGRES, Format.JSON, sql))
        .contains(
            "[[true,\"NaN\",\"-Infinity\",12345678.9,1.0E+300,0.1,\"0x00ff\",\"{1,2}\","
                + "\"infinity\",\"24:00:00\",\"101\"]]");
  }

  @ParameterizedTest
  @EnumSource(names = {"MYSQL", "MARIADB"})
  void mySqlValuesReadAsTheServerWritesThem(Engine engine) throws Exception {
    String printed =
        print(
            engine,
            Format.JSON,
            "SET sql_mode = ''",
            "CREATE TABLE t (a tinyint(1), b year, c time, d date, e bigint unsigned, f bit(1))",
            "INSERT INTO t VALUES (2, 2006, '100:00:00', '0000-00-00', 18446744073709551615, 1)",
            "SELECT * FROM t");

    assertThat(printed).contains("[[2,2006,\"100:00:00\",\"0000-00-00\",18446744073709551615,1]]");
  }

  private static String print(Engine engine, Format format, String... sql) throws Exception {
    return print(engine, format, false, sql);
  }

  /** Runs the statements, and prints the result of the last. */
  private static String print(Engine engine, Format format, boolean terminal, String... sql)
      throws Exception {
    var out = new StringWriter();
    try (TestDatabase database = engine.createDatabase();
        Connection connection = database.connect();
        Statement statement = connection.createStatement()) {
      for (String each : sql) {
        statement.execute(each);
      }
      format.printer(new PrintWriter(out), terminal).print(statement.getResultSet());
    }
    return out.toString();
  }
}
