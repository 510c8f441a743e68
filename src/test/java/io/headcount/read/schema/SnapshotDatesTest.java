package io.headcount.read.schema;

import static org.assertj.core.api.Assertions.assertThat;

import io.headcount.read.FileReading;
import java.time.LocalDate;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SnapshotDatesTest {

  private static List<LocalDate> of(String path) {
    return SnapshotDates.inPath(path, FileReading.DEFAULTS.dates());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "staff-2024-03-31.csv",
        "2024-03.csv",
        "HC_202403.xlsx",
        "hc20240331.csv",
        "hc_20240331093000.csv",
        "2024_03_31 staff.csv",
        "Staff March 2024.csv",
        "2024-Mar.csv",
        "03-2024.csv",
        "31.03.2024.csv",
        "31 Mar 2024.csv",
        "명부 2024년 3월.csv",
        "2019-01/2024-03/staff.csv",
        "dt=2024-03-31/part-20240402.csv",
        "year=2024/month=3/part-0.csv",
        "hr/2024/03/31/a.csv",
        "hr/2024/03.csv",
        "hr/2024/March.csv",
        "export 2025-01-05/2024/03/staff.csv",
        "v2 March 2024.csv",
        "marzo de 2024.csv"
      })
  void aDateIsFoundInANameOrAFolder(String path) {
    assertThat(of(path)).containsExactly(LocalDate.of(2024, 3, 31));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "staff.csv",
        "staff 2024.csv",
        "part-00001.csv",
        "site-120240.csv",
        "2024-13.csv",
        "marketing 2024.csv"
      })
  void otherNumbersAreNone(String path) {
    assertThat(of(path)).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"03-04-2024.csv", "2024-01-01_2024-01-31.csv", "03 March 2024.csv"})
  void twoReadingsAreBothGiven(String path) {
    assertThat(of(path)).hasSize(2);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "2024-Mar-15.csv",
        "2024 March 15.csv",
        "15th March 2024.csv",
        "March 15th 2024.csv",
        "15 de marzo de 2024.csv",
        "2024/Mar/15/a.csv"
      })
  void aDayBesideAMonthsNameIsKept(String path) {
    assertThat(of(path)).containsExactly(LocalDate.of(2024, 3, 15));
  }
}
