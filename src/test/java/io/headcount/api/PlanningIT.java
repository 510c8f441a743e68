package io.headcount.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.headcount.model.Employee;
import io.headcount.model.PersonRow;
import io.headcount.question.Answer;
import io.headcount.question.ResultRow;
import io.headcount.rules.Periods;
import io.headcount.runtime.Failures;
import io.headcount.testing.Folder;
import io.headcount.testing.TestFlink;
import java.lang.reflect.Method;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PlanningIT {
  private static final LocalDate DAY = LocalDate.of(2025, 6, 30);

  private final StreamExecutionEnvironment env = TestFlink.batchEnvironment(2);

  private Headcount staff() {
    return Headcount.of(
            env.fromData(
                new Employee("1", "A", DAY.minusYears(3), null, Map.of("Pay", "40")),
                new Employee("2", "B", DAY.minusDays(3), null, Map.of("Pay", "60"))))
        .asOf(DAY);
  }

  private static List<String> rows(Answer<? extends ResultRow> answer) throws Exception {
    return answer.results().executeAndCollect(100).stream()
        .map(row -> String.join(" ", row.cells()))
        .toList();
  }

  @Test
  void bandsAndCohortsComeFromTheColumnsAndTheDates() throws Exception {
    assertThat(rows(staff().cohorts("tenure", Periods.Unit.YEAR).bands("Pay", 50).count()))
        .containsExactly(
            "A 2022 under 50 1", "A 2022 50 or more 0", "B 2025 under 50 0", "B 2025 50 or more 1");
    assertThatThrownBy(() -> staff().bands("age", 50, 30))
        .isInstanceOf(IllegalArgumentException.class);
  }

  @Test
  void aJoinedStreamGivesItsColumns() throws Exception {
    DataStream<PersonRow> people =
        env.fromData(
            new PersonRow("01", Map.of("Date of Birth", "1995-06-30", "Time", "0.5")),
            new PersonRow("2", Map.of("Date of Birth", "1995-07-01", "Time", "1")));

    assertThat(rows(staff().with(people, "age", "Time").bands("age", 30).fte("Time").count()))
        .containsExactly(
            "A under 30 0 0.00", "A 30 or more 1 0.50", "B under 30 1 1.00", "B 30 or more 0 0.00");
  }

  @ParameterizedTest
  @ValueSource(strings = {"03/07/1995", "1,234", "x"})
  void aRefusalNamesOnlyMethodsThatThereAre(String cell) {
    Headcount all =
        Headcount.of(
                env.fromData(
                    new Employee("1", "A", null, null, Map.of("Since", cell)),
                    new Employee("1", "B", null, null, Map.of("Since", "5")),
                    new Employee("1", "C", null, null, Map.of("Since", "5"))))
            .asOf(DAY);

    assertThatThrownBy(() -> rows(all.bands("Since", 30).count()))
        .satisfies(
            failure ->
                assertThat(
                        Pattern.compile("(\\w+)\\(")
                            .matcher(Failures.refusalBehind(failure).orElseThrow())
                            .results()
                            .map(name -> name.group(1)))
                    .isNotEmpty()
                    .isSubsetOf(
                        Stream.of(Headcount.class.getMethods()).map(Method::getName).toList()));
  }

  @Test
  void aPlanComesFromAFile(@TempDir Path root) throws Exception {
    assertThat(
            staff()
                .plan(new Folder(root).file("p.csv", "Department,Budget", "A,3").toString(), null)
                .count()
                .results()
                .executeAndCollect(10))
        .map(row -> row.plan().variance(row.count()).orElseThrow().intValue())
        .containsExactly(-2, 1);
  }

  @Test
  void twoStreamsAreCompared() throws Exception {
    assertThat(
            rows(
                staff()
                    .compare(
                        Headcount.of(env.fromData(new Employee("2", ""), new Employee("3", "")))
                            .noDepartments())))
        .containsExactly("(none) 0 0 0 0 1 1", "A 1 1 0 0 0 0", "B 1 0 0 0 0 1");
  }

  @Test
  void aRefusalOfEitherRosterFailsTheJob() {
    assertThatThrownBy(
            () ->
                rows(
                    staff()
                        .compare(
                            Headcount.of(
                                env.fromData(new Employee("2", "A"), new Employee("2", "B"))))))
        .satisfies(
            failure ->
                assertThat(Failures.refusalBehind(failure).orElseThrow())
                    .contains("second roster", "duplicates(LATEST)"));
  }
}
