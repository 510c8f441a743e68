package io.headcount.cli;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.headcount.testing.Exports;
import io.headcount.testing.InFolder;
import io.headcount.testing.Staff;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.file.Files;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Sums, means and shares. */
class MeasuresIT extends InFolder {
  private static final LocalDate DAY = LocalDate.of(2024, 6, 30);

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4})
  void theyEqualAPlainComputationAtAnyParallelism(int seed) {
    Staff staff = Staff.random(seed, 300);
    exports.file("e.csv", staff.csv());
    String options =
        " ./e.csv --sum Salary --mean Salary --mean age --share Gender=F --totals --format csv -p "
            + seed;
    String[] columns = {"dept", "sum_Salary", "mean_Salary", "mean_age", "share_Gender=F"};
    List<String> expected = new ArrayList<>();
    staff.on(DAY).stream()
        .collect(groupingBy(Staff.Job::dept))
        .forEach((dept, jobs) -> expected.add(plain(dept, jobs)));
    expected.add(plain("(all)", staff.on(DAY)));

    for (String command :
        List.of("count --as-of " + DAY, "trend --by year --from 2024-02-01 --to " + DAY)) {
      assertThat(Exports.cells(exports.run(command + options).result(), columns))
          .filteredOn(row -> !row.endsWith(" 0.00   "))
          .containsExactlyInAnyOrderElementsOf(expected);
    }
  }

  private static String plain(String dept, List<Staff.Job> jobs) {
    BigDecimal people = BigDecimal.valueOf(jobs.size());
    BigDecimal pay = jobs.stream().map(Staff.Job::salary).reduce(BigDecimal.ZERO, BigDecimal::add);
    long days = jobs.stream().mapToLong(job -> DAY.toEpochDay() - job.born().toEpochDay()).sum();
    long women = jobs.stream().filter(job -> job.gender().equals("F")).count();
    return Stream.of(
            dept,
            pay,
            pay.divide(people, 2, RoundingMode.HALF_UP),
            BigDecimal.valueOf(days)
                .divide(people.multiply(new BigDecimal("365.25")), 2, RoundingMode.HALF_UP),
            BigDecimal.valueOf(women).divide(people, 4, RoundingMode.HALF_UP))
        .map(String::valueOf)
        .collect(joining(" "));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      id,dept,Pay~1,A,"$1,200.50"~2,A,"$2,000.00"~3,A,($200.00) | --sum Pay | A,3,3000.50
      id;dept;Pay~1;A;3.200,50 €~2;A;1.000 € | --sum Pay | A,2,4200.50
      id,dept,Pay~1,A,"1,200"~2,A,"900" | --sum Pay | A,2,2100.00
      id,dept,Pay~1,A,0.005~2,A,0.01 | --sum Pay | A,2,0.02
      id,dept,Pay,Status~1,A,10,Active~2,A,,Terminated | --sum Pay | A,1,10.00
      id,dept,Pay,Primary Job~1,A,10,Y~1,B,4,N | --sum Pay --mean Pay | A,1,10.00,10.00~B,0,4.00,
      id,dept,Pay~1,A,10~2,A, | --sum Pay --skip-bad-rows | A,1,10.00
      id,dept,Age~1,A,30~2,A,41 | --mean age | A,2,35.50
      id,dept,Hire Date~1,A,2020-06-30~2,A,2024-06-30 | --mean tenure --as-of 2024-06-30 | A,2,2.00
      id,dept,Pay,Currency~1,A,5,EUR~2,A,60,NOK | --sum Pay --per Currency --totals | A,EUR,1,5.00~A,NOK,1,60.00~A,(all),2,~(all),(all),2,
      id,dept,Pay,Currency~1,A,5,EUR~2,A,60,NOK | --sum Pay --only Currency=EUR | A,1,5.00
      id,dept,Hours,Currency~1,A,5,EUR~2,A,6,NOK | --sum Hours | A,2,11.00
      """)
  void amountsAreReadAsTheyAreShown(String roster, String options, String rows) {
    assertThat(exports.count(roster, options).result().lines().skip(1))
        .containsExactly(rows.split("~", -1));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      id,dept,Pay,Currency~1,A,5,EUR~2,B,60,NOK | --sum Pay | several currencies
      id,dept,Pay~1,A,€5~2,A,$60 | --mean Pay | several currencies
      id,dept,Pay,Currency~1,A,5,USD~2,A,€60, | --sum Pay | several currencies
      id,dept,Pay,Currency~1,A,$5,USD~2,A,€60,USD | --sum Pay --per Currency | several currencies
      id,dept,Pay,Local Currency,Pay Currency~1,A,5,USD,USD~2,A,60,USD,JPY | --sum Pay --per 'Local Currency' | several currencies
      id,dept,Bonus (12 months),Currency~1,A,5,USD~2,A,60,JPY | --sum 'Bonus (12 months)' | several currencies
      id,dept,Salary at Grade,Currency~1,A,5,USD~2,A,60,JPY | --sum 'Salary at Grade' | several currencies
      id,dept,Pay~1,A,5~2,A, | --sum Pay | e.csv line 3
      id,dept,Pay~1,A,5~2,A,lots | --sum Pay | is no number
      id,dept,Birth Date~1,A,1990-01-13~2,A, | --mean age | e.csv line 3
      """)
  void whatCannotBeAddedUpIsRefused(String roster, String options, String cause) {
    assertThat(exports.count(roster, options).refusal()).contains(cause);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      id,dept,Currency~1,A,USD~2,A,JPY | id,Site,Pay~1,Oslo,5~2,Oslo,600
      id,dept,Pay~1,A,5~2,A,600        | id,Site,Currency~1,Oslo,USD~2,Oslo,JPY
      """)
  void anotherTableMayNameTheCurrency(String roster, String joined) {
    exports.file("e.csv", roster);
    exports.file("p.csv", joined);

    assertThat(exports.run("count ./e.csv --with ./p.csv --sum Pay --only Site=Oslo").refusal())
        .contains("several currencies");
    assertThat(exports.run("count ./e.csv --with ./p.csv --sum Pay --per Currency").result())
        .endsWith("A,JPY,1,600.00\nA,USD,1,5.00\n");
  }

  @Test
  void theCurrencyOfSomebodyWhomARetireIdDatesCounts() {
    exports.file("e.csv", "id,dept,Status,Pay~1,A,Active,$100~2,A,Terminated,€200");
    exports.file("r.csv", "id,Exit Date~2,2026-06-30");

    assertThat(
            exports.run("count ./e.csv --retired ./r.csv --as-of 2025-06-30 --sum Pay").refusal())
        .contains("several currencies");
  }

  @Test
  void aMeasureMayComeFromAJoinedTable() {
    exports.file("e.csv", "id,dept~1,A~2,A");
    exports.file("p.csv", "id,Pay,Gender~1,10,F~2,30,M");

    assertThat(exports.run("count ./e.csv --with ./p.csv --mean Pay --share Gender=F").result())
        .endsWith("A,2,20.00,0.5000\n");
  }

  @Test
  void aTrendHasTheHireRateAndBothEndsOfAMove() throws IOException {
    exports.file(
        "e.csv",
        "id,dept,Name,start,end~1,A,Ann,2020-01-06,2025-02-28~1,b,Ann,2025-03-01,~2,B,Bo,2025-05-05,~3,B,Cy,2020-01-06,");

    String csv =
        exports
            .run(
                "trend ./e.csv --from 2025 --to 2025 --by year --people ./who.csv --people-column Name")
            .result();

    assertThat(Exports.cells(csv, "dept", "hire_rate")).containsExactly("A 0.0000", "B 0.5000");
    assertThat(Files.readAllLines(folder.path("who.csv")))
        .containsExactly(
            "date,id,dept,movement,Name,other_dept",
            "2025-03-01,1,A,moved_out,Ann,B",
            "2025-03-01,1,B,moved_in,Ann,A",
            "2025-05-05,2,B,hired,Bo,");
  }
}
