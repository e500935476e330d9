package io.rowlatch.clients;

import static org.assertj.core.api.Assertions.assertThat;

import io.rowlatch.testkit.Engine;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import sqlline.SqlLine;

class SqlLineIT extends ClientCase {
  @Test
  void itListsTablesAndColumnsAndRunsAQuery() throws IOException {
    Path script =
        Files.write(
            policy.resolveSibling("script.sql"),
            List.of("!tables", "!columns customer", "!primarykeys sale", CUSTOMERS + ";"));
    var output = new ByteArrayOutputStream();
    var console = new SqlLine();
    console.setOutputStream(output);
    console.setErrorStream(output);
    String[] arguments = {
      "-u",
      url() + "&rowlatch.token=" + managerOf(1),
      "-n",
      engine == Engine.POSTGRES ? "postgres" : "root",
      "-p",
      "",
      "--outputformat=csv",
      "--silent=true",
      "--historyfile=" + policy.resolveSibling("history"),
      "--run=" + script
    };

    SqlLine.Status status = console.begin(arguments, InputStream.nullInputStream(), false);

    String text = output.toString(StandardCharsets.UTF_8);
    assertThat(status).as(text).isEqualTo(SqlLine.Status.OK);
    assertThat(text)
        .containsSubsequence(
            "'customer','TABLE','One row for each account",
            "'sale','TABLE'",
            "'customer','store_id'",
            "'sale','id'",
            "'Ann','a***@example.org'",
            "'Bob','b***@example.org'")
        .doesNotContain("payroll", "'pin'", "'Cy'");
  }
}
