package io.rowlatch.tools;

import static org.assertj.core.api.Assertions.assertThat;

import io.rowlatch.policy.catalog.ColumnType.Family;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SensitiveValuesTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          mary.o'neil+x@mail.example.org    | m***@mail.example.org
          to ann@example.org, bo@example.cn | to a***@example.org, b***@example.cn
          13812345678                       | ****5678
          电话13812345678,13912340000        | 电话****5678,****0000
          +86 138 1234 5678                 | ****5678
          +44 (20) 7946-0958                | ****0958
          +14155552671                      | ****2671
          (415) 555-2671                    | ****2671
          1-415-555-2671                    | ****2671
          415.555.2671                      | ****2671
          010-62345678                      | ****5678
          020 7946 0958                     | ****0958
          07700 900123                      | ****0123
          06 12 34 56 78                    | ****5678
          4111111111111111                  | ****1111
          paid by 5500-0000-0000-0004.      | paid by ****0004.
          3782 822463 10005                 | ****0005
          11010519491231002X                | ******
          078-05-1120                       | ******
          AB 12 34 56 C                     | ******
          $2b$12$R9h/cIPz0gi.URNNX3kh2OPST9 | ******
          pbkdf2_sha256$600000$c2FsdA$aGFzaA== | ******
          eyJhbGciOiJIUzI1NiJ9.eyJzdWIiOiIxIn0.c2ln | ******
          user=bo&password=hunter2&x=1      | user=bo&password=******&x=1
          {"Pwd": "two words", "n": 1}      | {"Pwd": ******, "n": 1}
          初始密码：abc123                    | 初始密码：******
          sftp://bo:hunter2@files/in        | sftp://bo:******@files/in
          """)
  void masksByForm(String value, String shown) {
    assertThat(mask("note", value)).isEqualTo(shown);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "2024-01-15",
        "01-02-2024",
        "15.01.2024",
        "20240115",
        "2024-01-15 10:30:00.123456+08",
        "2024-01-15T10:30:00+08:00",
        "1705314600",
        "1705314600000",
        "202401151234567890",
        "1746923858375921664",
        "1234567.89",
        "+1234567.89",
        "13812345678.50",
        "0.13812345678",
        "1,234,567.00",
        "1 234 567 890",
        "ORD-13812345678",
        "SKU-415-555-2671",
        "4111111111111112",
        "550e8400-e29b-41d4-a716-446655440000",
        "978-0-306-40615-7",
        "02134-1234",
        "192.168.100.200",
        "2021 2022 2023 2024",
        "v1.20.300",
        "@handle",
        "3 @ 4.50",
        "M***@example.org",
        "138****1234",
        "Forgot my password again",
        "d41d8cd98f00b204e9800998ecf8427e",
        "https://example.org:8080/a"
      })
  void leavesNearMissesAlone(String value) {
    assertThat(mask("note", value)).isEqualTo(value);
  }

  @ParameterizedTest
  @CsvSource({
    "password, hunter2, ******",
    "PasswordHash, 5f4dcc3b, ******",
    "api_key, k, ******",
    "登录密码, 1, ******",
    "pin, 1234, ******",
    "phone2, 28303384290, ****4290",
    "home_tel_no, 5552671, ****2671",
    "cardNumber, 1234567890123456, ****3456",
    "ssn, 078051120, ******",
    "passport_no, E12345678, ******",
    "身份证号, 110105491231002, ******",
    "card_id, 12345678, 12345678",
    "mobile_revenue, 13812345678, 13812345678",
    "token_count, 512, 512",
    "has_password, 1, 1",
    "hotel, 12345678, 12345678",
    "shipping, 12, 12",
    "phone, unknown, unknown",
    "customer_id, 13812345678, 13812345678",
    "cents, 4111111111111111, 4111111111111111"
  })
  void aNumberIsJudgedByItsColumnsName(String column, String value, String shown) {
    Cell cell = value.matches("\\d+") ? new Cell(Cell.Kind.NUMBER, value) : Cell.text(value);
    assertThat(new SensitiveValues(column, Family.OTHER).mask(cell).text()).isEqualTo(shown);
  }

  @Test
  void aNullPasswordStaysNull() {
    assertThat(new SensitiveValues("password", Family.TEXT).mask(Cell.text(null)).kind())
        .isEqualTo(Cell.Kind.NULL);
  }

  private static String mask(String column, String value) {
    return new SensitiveValues(column, Family.TEXT).mask(Cell.text(value)).text();
  }
}
