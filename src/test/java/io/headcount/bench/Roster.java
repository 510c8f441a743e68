package io.headcount.bench;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Seeded benchmark data: {@code id,name,dept} with shuffled ids, skewed departments and 10%
 * retired. It is written once and then reused.
 */
record Roster(Path folder) {

  enum Shape {
    USUAL,
    DATED,
    WITH_SITE_TYPE_AND_FTE,
    HALF_IN_ONE_DEPARTMENT,
    MANY_DEPARTMENTS,
    ONE_ID_REPEATED
  }

  static final LocalDate AS_OF = LocalDate.of(2024, 12, 31);

  private static final LocalDate FIRST_HIRE = LocalDate.of(2005, 1, 1);
  private static final List<String> FTES = List.of("1", "1", "1", "0.8", "0.5");
  private static final int REPEATS = 1_000_000;

  /** A prime, so that multiplying by it shuffles the numbers below any size used here. */
  private static final long SHUFFLE = 2_654_435_761L;

  static Roster of(Path home, Shape shape, int rows) throws IOException {
    Roster roster = new Roster(home.resolve(shape.name().toLowerCase(Locale.ROOT) + "-" + rows));
    if (!Files.exists(roster.folder.resolve("expected"))) {
      roster.write(shape, rows);
    }
    return roster;
  }

  /** A {@link WideExport}, which has no retired list. */
  static Roster wide(Path home, int rows) throws IOException {
    Roster roster = new Roster(home.resolve("wide-" + rows));
    if (!Files.exists(roster.folder.resolve("expected"))) {
      Files.createDirectories(roster.employees().getParent());
      try (Writer out = Files.newBufferedWriter(roster.employees())) {
        roster.expect(WideExport.write(out, rows));
      }
    }
    return roster;
  }

  /** Month-end lists with no dates in them. Each month 1% leave, as many join, and 1% move. */
  static Roster ofSnapshots(Path home, int months, int people) throws IOException {
    Roster roster = new Roster(home.resolve("snapshots-" + months + "-" + people));
    if (Files.exists(roster.folder.resolve("expected"))) {
      return roster;
    }
    Path lists = Files.createDirectories(roster.employees().getParent());
    SplittableRandom random = new SplittableRandom(42);
    int[] ids = IntStream.range(0, people).toArray();
    int[] depts = random.ints(people, 0, 1000).toArray();
    int nextId = people;
    for (int back = months - 1; back >= 0; back--) {
      YearMonth month = YearMonth.from(AS_OF).minusMonths(back);
      try (Writer out = Files.newBufferedWriter(lists.resolve("staff-" + month + ".csv"))) {
        out.write("id,name,dept\n");
        for (int post = 0; post < people; post++) {
          ids[post] = random.nextInt(100) == 0 ? nextId++ : ids[post];
          depts[post] = random.nextInt(100) == 0 ? random.nextInt(1000) : depts[post];
          out.write(id(ids[post]) + ",Name" + ids[post] + ",Dept" + depts[post] + "\n");
        }
      }
    }
    long[] left = new long[1000];
    IntStream.of(depts).forEach(dept -> left[dept]++);
    roster.expect(left);
    return roster;
  }

  static Roster ofFiles(Path home, int files) throws IOException {
    Roster roster = new Roster(home.resolve("files-" + files));
    Path folder = Files.createDirectories(roster.employees().getParent());
    long[] left = new long[20];
    for (int file = 0; file < files; file++) {
      StringBuilder rows = new StringBuilder("id,dept\n");
      for (int dept = 0; dept < left.length; dept++) {
        rows.append(id(file * left.length + dept) + ",Dept" + dept + "\n");
        left[dept]++;
      }
      Files.writeString(folder.resolve("part" + file + ".csv"), rows);
    }
    roster.expect(left);
    return roster;
  }

  /** One person, who begins a job each day. All of them overlap, and the first is the main one. */
  static Roster ofJobs(Path home, int jobs) throws IOException {
    Roster roster = new Roster(home.resolve("jobs-" + jobs));
    Files.createDirectories(roster.employees().getParent());
    StringBuilder rows = new StringBuilder("id,dept,job,start_date,end_date\n");
    for (int job = 0; job < jobs; job++) {
      LocalDate start = AS_OF.minusDays(jobs - job);
      rows.append("E1,Dept%d,%d,%s,%s\n".formatted(job % 50, job, start, start.plusDays(jobs)));
    }
    Files.writeString(roster.employees(), rows);
    roster.expect(new long[] {1});
    return roster;
  }

  Path employees() {
    return folder.resolve("employees/all.csv");
  }

  Path retired() {
    return folder.resolve("retired/all.csv");
  }

  /** The roster without 1% of its people, and with another 1% in one department. */
  Path payroll() throws IOException {
    return derived(
        "payroll.csv",
        "id,name,dept",
        (row, chance) ->
            chance == 0
                ? ""
                : chance == 1 ? row.substring(0, row.lastIndexOf(',')) + ",Dept7\n" : row + "\n");
  }

  /** A row for each person, to join. */
  Path people() throws IOException {
    return derived(
        "people.csv",
        "id,gender",
        (row, chance) -> row.substring(0, row.indexOf(',')) + (chance < 50 ? ",F\n" : ",M\n"));
  }

  private Path derived(String name, String header, BiFunction<String, Integer, String> line)
      throws IOException {
    Path file = folder.resolve(name);
    if (!Files.exists(file)) {
      SplittableRandom random = new SplittableRandom(42);
      try (Writer out = Files.newBufferedWriter(file);
          BufferedReader rows = Files.newBufferedReader(employees())) {
        out.write(header + "\n");
        rows.readLine();
        for (String row = rows.readLine(); row != null; row = rows.readLine()) {
          out.write(line.apply(row, random.nextInt(100)));
        }
      }
    }
    return file;
  }

  /** The counts that are not zero, as tallied while the data was written. */
  Map<String, Long> expected() throws IOException {
    return counts(Files.readAllLines(folder.resolve("expected")).stream());
  }

  /** Reads "dept,count" lines. The last line for a department holds. */
  static Map<String, Long> counts(Stream<String> lines) {
    Map<String, Long> counts = new HashMap<>();
    lines
        .filter(line -> line.startsWith("Dept"))
        .forEach(
            line ->
                counts.put(
                    line.substring(0, line.indexOf(',')),
                    Long.valueOf(line.substring(line.indexOf(',') + 1))));
    counts.values().removeIf(count -> count == 0);
    return counts;
  }

  private void write(Shape shape, int rows) throws IOException {
    Files.createDirectories(employees().getParent());
    Files.createDirectories(retired().getParent());
    SplittableRandom random = new SplittableRandom(42);
    long[] left = new long[shape == Shape.MANY_DEPARTMENTS ? 200_000 : 1000];
    List<String> retirees = new ArrayList<>();
    try (Writer out = Files.newBufferedWriter(employees())) {
      out.write(
          switch (shape) {
            case DATED -> "id,name,dept,start_date,end_date\n";
            case WITH_SITE_TYPE_AND_FTE -> "id,name,dept,site,type,fte\n";
            default -> "id,name,dept\n";
          });
      for (int row = 0; row < rows; row++) {
        if (shape == Shape.ONE_ID_REPEATED && row > 0 && row % (rows / REPEATS) == 0) {
          out.write("X1,Again,Dept0\n");
          left[0] += row == rows / REPEATS ? 1 : 0;
          continue;
        }
        int id = (int) (row * SHUFFLE % rows);
        int dept =
            shape == Shape.HALF_IN_ONE_DEPARTMENT && random.nextBoolean()
                ? 0
                : (int) (left.length * Math.pow(random.nextDouble(), 3));
        boolean retired = random.nextInt(10) == 0;
        boolean present = !retired;
        String retiredOn = "";
        out.write(id(id) + ",Name" + (10_000_000 + random.nextInt(90_000_000)) + ",Dept" + dept);
        if (shape == Shape.DATED) {
          LocalDate start = FIRST_HIRE.plusDays(random.nextInt(7500));
          LocalDate end = random.nextInt(3) == 0 ? start.plusDays(random.nextInt(3000)) : null;
          out.write("," + start + "," + Objects.toString(end, ""));
          LocalDate last = end;
          if (retired) {
            last = end == null ? start.plusDays(random.nextInt(3000)) : end;
            retiredOn = "," + last;
          }
          present = !start.isAfter(AS_OF) && (last == null || !last.isBefore(AS_OF));
        } else if (shape == Shape.WITH_SITE_TYPE_AND_FTE) {
          out.write(",Site" + random.nextInt(5) + ",Type" + random.nextInt(3));
          out.write("," + FTES.get(random.nextInt(FTES.size())));
        }
        if (retired) {
          retirees.add(id(id) + retiredOn);
        }
        out.write('\n');
        left[dept] += present ? 1 : 0;
      }
    }
    Collections.shuffle(retirees, new Random(42));
    retirees.add(0, shape == Shape.DATED ? "id,date" : "id");
    Files.write(retired(), retirees);
    expect(left);
  }

  private void expect(long[] left) throws IOException {
    Files.write(
        folder.resolve("expected"),
        IntStream.range(0, left.length)
            .mapToObj(dept -> "Dept" + dept + "," + left[dept])
            .toList());
  }

  static String id(int number) {
    return "E" + Integer.toString(1_000_000_000 + number).substring(1);
  }
}
