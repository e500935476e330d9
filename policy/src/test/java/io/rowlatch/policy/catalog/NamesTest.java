package io.rowlatch.policy.catalog;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NamesTest {
  private static Relation table(String name, String... columns) {
    ColumnType type = new ColumnType("text", ColumnType.Family.TEXT, null, true);
    return new Relation(
        new RelationName("crm", name),
        Relation.Kind.TABLE,
        Stream.of(columns).map(column -> new Column(column, type, true, false, null)).toList(),
        List.of(),
        List.of(),
        List.of(),
        null);
  }

  @ParameterizedTest
  @CsvSource({"ab, ab", "AB, AB", "Ab,", "CITY, city", "gone,"})
  void findsTheExactNameElseTheOnlyOneInAnotherCase(String typed, String meant) {
    Catalog catalog = Catalog.of(List.of(table("ab"), table("AB"), table("city")), Routines.NONE);
    assertThat(Names.relation(catalog, "CRM", typed).map(found -> found.name().name()))
        .isEqualTo(Optional.ofNullable(meant));
    assertThat(Names.column(table("t", "ab", "AB", "city"), typed).map(Column::name))
        .isEqualTo(Optional.ofNullable(meant));
  }
}
