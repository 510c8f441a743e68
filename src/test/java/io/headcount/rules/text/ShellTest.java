package io.headcount.rules.text;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ShellTest {

  @ParameterizedTest
  @CsvSource(
      delimiterString = " -> ",
      quoteCharacter = '~',
      textBlock =
          """
          staff.csv -> staff.csv -> staff.csv
          Hire Date -> "Hire Date" -> "Hire Date"
          Status=A,B -> Status=A,B -> "Status=A,B"
          C:\\hr\\my staff.csv -> 'C:\\hr\\my staff.csv' -> "C:\\hr\\my staff.csv"
          C:\\hr\\ -> 'C:\\hr\\' -> "C:\\hr\\\\"
          Status!=Left -> 'Status!=Left' -> "Status!=Left"
          Dept=R&D -> "Dept=R&D" -> "Dept=R&D "
          Pay ($) -> 'Pay ($)' -> "Pay ($)"
          it's $(calc) -> 'it'\\''s $(calc)' -> '"it''s $(calc)"'
          5" & up -> '5" & up' -> '"5"" & up"'
          """)
  void quotesAWordForEachShell(String word, String posix, String windows) {
    assertThat(Shell.POSIX.quoted(word)).isEqualTo(posix);
    assertThat(Shell.WINDOWS.quoted(word)).isEqualTo(windows);
  }

  @Test
  void onlyWindowsDropsTheSpaceThatKeepsQuotesOnAWord() {
    assertThat(Shell.WINDOWS.received("R&D.xlsx ")).isEqualTo("R&D.xlsx");
    assertThat(Shell.POSIX.received("R&D.xlsx ")).isEqualTo("R&D.xlsx ");
  }
}
