package io.headcount.rules.time;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DateParserTest {

  private final DateParser parser = new DateParser(LocalDate.of(2026, 6, 1));

  @ParameterizedTest
  @ValueSource(
      strings = {
        "2024-03-05",
        "2024/3/5",
        "2024. 3. 5.",
        "20240305",
        "2024년 3월 5일",
        "05-Mar-24",
        "5 March 2024",
        "March 5th, 2024",
        "Tuesday, March 5, 2024",
        "05MAR2024",
        "5. März 2024",
        "5 mars 2024",
        "5 de marzo de 2024",
        "05-MAR-2024",
        "05MAR2024:00:00:00",
        "05-MAR-24 12.00.00.000000 AM",
        "2024-03-05T23:59:59.999-08:00",
        "2024-03-05 08:00:00 UTC",
        "2024-03-05 오후 3:04:05",
        "/Date(1709596800000)/",
        "/Date(1709596800000+0000)/",
        "2024-03-05-08:00",
        "2024-03-05Z",
        "令和6年3月5日",
        "R6.3.5",
        "民國113年3月5日",
        "5 maart 2024",
        "5 marca 2024",
        "5 марта 2024 г.",
        "5 Mart 2024"
      })
  void readsADateThatNamesItsOrder(String cell) {
    assertThat(parser.parse(cell)).isEqualTo(new DateText.Sure(LocalDate.of(2024, 3, 5)));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "null",
        "N/A",
        "-",
        "0000-00-00 00:00:00",
        "1/1/1900",
        "1/0/1900",
        "1899-12-30",
        "12/31/9999",
        "99991231",
        "00/00/00",
        "Till Date",
        "재직중",
        "31-Dec-4712",
        "47121231",
        "2200-01-01",
        "2999-12-31",
        "false",
        "/Date(253402300799000)/",
        "1/0/00"
      })
  void knowsTheWaysToWriteNoDate(String cell) {
    assertThat(parser.parse(cell)).isInstanceOf(DateText.Absent.class);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "2024-02-30",
        "13/13/2024",
        "45356",
        "03042024",
        "2024-03",
        "5 maaliskuuta 2024",
        "2204-03-01",
        "0224-03-01",
        "31/12/2567",
        "113/03/05",
        "soon",
        "1709596800000"
      })
  void guessesNothing(String cell) {
    assertThat(parser.parse(cell)).isEqualTo(new DateText.Unreadable());
  }

  @ParameterizedTest
  @CsvSource({
    "BUDDHIST,29/02/2567",
    "BUDDHIST,2567-02-29",
    "BUDDHIST,29 ก.พ. 2567",
    "BUDDHIST,29/02/67",
    "BUDDHIST,2024-02-29",
    "BUDDHIST,25670229",
    "MINGUO,113/02/29",
    "MINGUO,1130229",
    "MINGUO,113年2月29日",
    "MINGUO,2024-02-29"
  })
  void readsAnotherCalendarOnceItIsNamed(Calendar calendar, String cell) {
    assertThat(new DateParser(LocalDate.of(2026, 6, 1), calendar).parse(cell).dates())
        .contains(LocalDate.of(2024, 2, 29));
  }

  @Test
  void aTwoDigitYearIsAtMostTwentyYearsAhead() {
    assertThat(parser.parse("1-Jan-46")).isEqualTo(new DateText.Sure(LocalDate.of(2046, 1, 1)));
    assertThat(parser.parse("1-Jan-47")).isEqualTo(new DateText.Sure(LocalDate.of(1947, 1, 1)));
  }

  @Test
  void onlyADayAboveTwelveProvesAnOrder() {
    assertThat(((DateText.Numeric) parser.parse("25/12/2023")).provenOrder())
        .contains(DateOrder.DMY);
    assertThat(((DateText.Numeric) parser.parse("12/25/2023 1:00 PM")).provenOrder())
        .contains(DateOrder.MDY);
    assertThat(((DateText.Numeric) parser.parse("03/04/2024")).provenOrder()).isEmpty();
  }
}
