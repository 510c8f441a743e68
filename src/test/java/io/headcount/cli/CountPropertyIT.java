package io.headcount.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.headcount.testing.Company;
import io.headcount.testing.Folder;
import io.headcount.testing.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.time.LocalDate;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.lifecycle.AfterTry;
import net.jqwik.api.lifecycle.BeforeTry;
import org.apache.commons.io.FileUtils;

/** Random histories in random order, against {@link Company}'s day-by-day count. */
class CountPropertyIT {

  private Folder folder;

  @BeforeTry
  void makeFolder() throws IOException {
    folder = new Folder(Files.createTempDirectory("headcount-property"));
  }

  @AfterTry
  void deleteFolder() throws IOException {
    FileUtils.deleteDirectory(folder.root().toFile());
  }

  @Provide
  Arbitrary<Company> companies() {
    return Arbitraries.randomValue(Company::random);
  }

  @Property(tries = 60, seed = "2024", shrinking = ShrinkingMode.OFF)
  void countsAsThePlainMethodDoes(
      @ForAll("companies") Company company,
      @ForAll @IntRange(max = Company.DAYS) int day,
      @ForAll @IntRange(min = 1, max = 5) int parallelism) {
    LocalDate asOf = Company.FIRST_DAY.plusDays(day);
    Run run =
        Run.of(
            "count",
            company.write(folder),
            "--as-of",
            asOf,
            "--parallelism",
            parallelism,
            "-D",
            "headcount.slice-size=500");

    assertThat(run.result()).isEqualTo(Company.asRecords(company.countOn(asOf)));
    long counted = company.countOn(asOf).values().stream().mapToLong(Long::longValue).sum();
    assertThat(run.err())
        .contains("Rows read: " + company.rows().size() + " = " + counted + " counted");
  }
}
