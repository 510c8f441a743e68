package io.headcount.run.trial;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.headcount.output.Published;
import io.headcount.rules.Option;
import io.headcount.rules.Question;
import io.headcount.rules.Refusal;
import io.headcount.rules.Setting;
import io.headcount.rules.settings.Settings;
import io.headcount.run.Command;
import io.headcount.run.Outcome;
import io.headcount.run.options.Viewer;
import io.headcount.testing.Exports;
import io.headcount.testing.InFolder;
import io.headcount.testing.Run;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The total beside each choice is what the job gives under that choice, or else both refuse. */
@Tag("sampled")
class TrialAgreementIT extends InFolder {

  private static final int CASES = 4 * Integer.getInteger("jqwik.tries.default", 32);
  private final LocalDate today = LocalDate.now(ZoneId.systemDefault());

  private final Set<String> seen = new HashSet<>();

  @Test
  void aChoiceThatLeavesAnUndatedLeaverOnAPastDaySaysSo() {
    String asked =
        exports
            .count(
                "id,dept,hire date,status~1,A,2015-01-05,Active~2,A,2016-01-04,Wound up~3,A,2023-01-02,Active~4,A,2017-01-02,Active",
                "--as-of 2020-06-30")
            .refusal();

    assertThat(asked)
        .containsPattern(
            "status=Wound up\" +yes.*but then: leaver with no date, who may still have been there on that day, 1 row");
  }

  @Test
  void onPastDaysWithUndatedLeaversAndWithJoinedTables() throws Exception {
    for (int seed = 0; seed < CASES; seed++) {
      Random random = new Random(1_000_003L * seed);
      Command command = seed % 4 == 0 ? Command.TREND : Command.COUNT;
      Settings settings = company(random, command);
      Outcome outcome = command.with(settings).on(Run.LOCAL, Viewer.NOBODY);
      assertThat(outcome).as("seed %d", seed).isInstanceOf(Outcome.Questions.class);
      Outcome.Questions open = (Outcome.Questions) outcome;
      for (Question.Choice choice : open.first().choices()) {
        Trial.Result tried = open.trial().orElseThrow().with(choice.options());
        compare(
            command,
            settings.with(choice.options()),
            choice,
            tried,
            "seed " + seed + ": " + choice);
      }
    }

    assertThat(seen)
        .contains(
            "COUNT",
            "TREND",
            "--with",
            "--retired",
            "UNDATED_ON_PAST_DAY",
            "UNDATED_LEAVER",
            "NO_WORKING_TIME");
  }

  private void compare(
      Command command, Settings settings, Question.Choice choice, Trial.Result tried, String which)
      throws Exception {
    Outcome job = command.with(settings).on(Run.LOCAL, Viewer.NOBODY);
    List<String> raised = causes(tried.audit().questions());
    if (job instanceof Outcome.Questions open) {
      assertThat(raised).as(which).isEqualTo(causes(open.asked()));
      open.asked().forEach(question -> seen.add(question.cause().name()));
    } else if (job instanceof Outcome.Counted counted) {
      assertThat(raised).as(which).isEmpty();
      assertThat(tried.objection()).as(which).isEmpty();
      assertThat(choice.total()).as(which).isEqualTo(total(counted, command));
      seen.add(command.name());
      settings.given().forEach(option -> seen.add(option.setting().toString()));
    } else {
      assertThat(tried.objection().map(Refusal::getMessage))
          .as(which)
          .contains(((Outcome.Refused) job).message());
    }
  }

  private static List<String> causes(List<Question> questions) {
    return questions.stream().map(question -> question.cause() + " " + question.rows()).toList();
  }

  private static long total(Outcome.Counted counted, Command command) throws IOException {
    ByteArrayOutputStream csv = new ByteArrayOutputStream();
    try (Published result = counted.result()) {
      result.writeTo(csv);
    }
    return Exports.cells(csv.toString(UTF_8), command == Command.TREND ? "last_day_count" : "count")
        .stream()
        .mapToLong(Long::parseLong)
        .sum();
  }

  /**
   * The first person always raises a question, by a status that no list knows or by two
   * departments.
   */
  private Settings company(Random random, Command command) {
    LocalDate day = random.nextInt(4) == 0 ? today : today.minusDays(200 + random.nextInt(900));
    boolean hasConflict = random.nextBoolean();
    List<String> roster = new ArrayList<>(List.of("id,dept,hire date,exit date,status"));
    List<String> people = new ArrayList<>(List.of("id,site,hours,born"));
    List<String> retired = new ArrayList<>(List.of("id,exit date"));
    for (int id = 0, size = 4 + random.nextInt(8); id < size; id++) {
      LocalDate hired = id < 2 ? day.minusYears(3) : today.minusDays(random.nextInt(4000));
      boolean isGone = id > 1 && random.nextInt(4) == 0;
      LocalDate left = hired.plusDays(random.nextLong(1 + ChronoUnit.DAYS.between(hired, today)));
      String exit = isGone && random.nextInt(3) > 0 ? left.toString() : "";
      String status = isGone ? "Terminated" : id == 0 && !hasConflict ? "Wound up" : "Active";
      roster.add(
          String.join(",", "E" + id, "D" + random.nextInt(3), hired.toString(), exit, status));
      if (id == 0 && hasConflict) {
        roster.add("E0,D9," + hired + ",,Active");
      }
      if (id == 0 || random.nextInt(8) > 0) {
        people.add(
            "E%d,%s,0.%d,%d-03-01"
                .formatted(
                    id,
                    id == 0 || random.nextBoolean() ? "North" : "South",
                    5 + random.nextInt(5),
                    1970 + random.nextInt(30)));
      }
      for (int line = id == 1 ? 1 : id == 0 ? 0 : random.nextInt(8) - 5; line > 0; line--) {
        retired.add("E" + id + "," + (random.nextInt(5) == 0 ? "" : left.plusDays(line)));
      }
    }
    List<Option> given =
        new ArrayList<>(
            List.of(Setting.EMPLOYEES.to(write("e.csv", roster)), Setting.FORMAT.to("csv")));
    given.addAll(
        command == Command.TREND
            ? List.of(
                Setting.FROM.to(day.withDayOfYear(1)), Setting.TO.to(day), Setting.BY.to("year"))
            : List.of(Setting.AS_OF.to(day)));
    if (random.nextBoolean()) {
      given.add(Setting.RETIRED.to(write("r.csv", retired)));
    }
    if (random.nextInt(3) > 0) {
      given.add(Setting.WITH.to(write("p.csv", people)));
      given.add(
          List.of(
                  Setting.ONLY.to("site=North"),
                  Setting.FTE.to("hours"),
                  Setting.PER.to("born:30,40"))
              .get(random.nextInt(3)));
    }
    return new Settings(given);
  }

  private Path write(String name, List<String> lines) {
    return folder.file(name, lines.toArray(String[]::new));
  }
}
