package io.headcount.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/** A random company with careers, as a roster in which people move, leave and come back. */
public record Staff(List<Job> jobs) {
  public static final String HEADER =
      "id,Division,dept,Gender,Birth Date,Start Date,End Date,Salary";

  /** One row of the roster. {@code end} is null for somebody who is still in the job. */
  public record Job(
      int id,
      String division,
      String dept,
      String gender,
      LocalDate born,
      LocalDate start,
      @Nullable LocalDate end,
      BigDecimal salary) {
    public boolean holdsOn(LocalDate day) {
      return !start.isAfter(day) && (end == null || !end.isBefore(day));
    }

    String line() {
      return Stream.of(id, division, dept, gender, born, start, Objects.toString(end, ""), salary)
          .map(String::valueOf)
          .collect(joining(","));
    }
  }

  /** Few departments are large and many are small. One of them is in every division. */
  public static Staff random(long seed, int people) {
    Random random = new Random(seed);
    List<Job> jobs = new ArrayList<>();
    for (int id = 1; id <= people; id++) {
      String gender = random.nextInt(20) == 0 ? "X" : random.nextBoolean() ? "F" : "M";
      LocalDate born = LocalDate.of(1960, 1, 1).plusDays(random.nextInt(14_000));
      LocalDate start = LocalDate.of(2019, 1, 1).plusDays(random.nextInt(2200));
      for (int left = 1 + random.nextInt(5) / 3; left > 0; left--) {
        int unit = Math.min(random.nextInt(12), random.nextInt(12));
        String division = "Division" + (char) ('P' + (unit == 0 ? random.nextInt(3) : unit % 3));
        LocalDate end =
            left > 1 || random.nextInt(4) == 0 ? start.plusDays(30 + random.nextInt(700)) : null;
        jobs.add(
            new Job(
                id,
                division,
                "Unit" + (char) ('A' + unit),
                gender,
                born,
                start,
                end,
                BigDecimal.valueOf(random.nextInt(9_000_000) - 50_000, 2)));
        start = end == null ? start : end.plusDays(random.nextInt(4) == 0 ? 40 : 1);
      }
    }
    Collections.shuffle(jobs, random);
    return new Staff(jobs);
  }

  public List<Job> on(LocalDate day) {
    return jobs.stream().filter(job -> job.holdsOn(day)).toList();
  }

  public String csv() {
    return jobs.stream().map(Job::line).collect(joining("\n", HEADER + "\n", ""));
  }

  /** All the text of a result file, also that inside a workbook. */
  public static String textOf(Path file) throws IOException {
    if (!file.toString().endsWith(".xlsx")) {
      return Files.readString(file);
    }
    StringBuilder text = new StringBuilder();
    try (ZipFile book = new ZipFile(file.toFile())) {
      for (ZipEntry part : Collections.list(book.entries())) {
        text.append(new String(book.getInputStream(part).readAllBytes(), UTF_8));
      }
    }
    return text.toString();
  }
}
