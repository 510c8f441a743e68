package io.headcount.watch.kafka;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EpochDatesTest {

  @ParameterizedTest
  @CsvSource({
    "19787, 2024-03-05, 2024-03-05",
    "-365, 1969-01-01, 1969-01-01",
    "2932896, 9999-12-31, 9999-12-31",
    "1709596800, 2024-03-05, 2024-03-05T00:00:00Z",
    "1709596800000, 2024-03-05, 2024-03-05T00:00:00Z",
    "1709596800000000, 2024-03-05, 2024-03-05T00:00:00Z",
    "1709596800000000000, 2024-03-05, 2024-03-05T00:00:00Z",
    "253402214400000, 9999-12-31, 9999-12-31T00:00:00Z",
    "9223372036825200000, '', 9223372036825200000",
    "-9223372036854775808, '', -9223372036854775808",
    "32503593600000, 2999-12-31, 2999-12-31T00:00:00Z",
    "32503680000000000, 3000-01-01, 3000-01-01T00:00:00Z",
    "-62135596800000, 0001-01-01, 0001-01-01T00:00:00Z",
    "-6847804800000, 1753-01-01, 1753-01-01T00:00:00Z",
    "-2209161600000, 1899-12-30, 1899-12-30T00:00:00Z",
    "31536000000000, 1971-01-01, 1971-01-01T00:00:00Z",
    "20240305, 20240305, 20240305",
    // A spreadsheet's serial number and a year look the same, outside a database.
    "45356, 2094-03-07, 45356",
    // 15 January 1970 in milliseconds, or 1 May 2008 in seconds.
    "1209600000, 1209600000, 2008-05-01T00:00:00Z",
    "0, 1970-01-01, 0",
    "2020, 1975-07-14, 2020",
    "2024-03-05, 2024-03-05, 2024-03-05"
  })
  void theSizeTellsTheUnit(String cell, String fromADatabase, String otherwise) {
    assertThat(EpochDates.asText(cell, true)).isEqualTo(fromADatabase);
    assertThat(EpochDates.asText(cell, false)).isEqualTo(otherwise);
  }
}
