package io.headcount.bench;

import static io.headcount.bench.Comparison.compare;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.summingLong;

import io.headcount.testing.Distribution;
import io.headcount.testing.Run;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.function.Uncheck;

/** Times headcount and its peers in turn, checks every answer, and prints medians. */
public final class Benchmark {

  private static final Path JAR = Path.of("target/headcount-standalone.jar").toAbsolutePath();

  static final Path HOME =
      Path.of(System.getProperty("bench.dir", "target/bench")).toAbsolutePath();
  private static final int ROWS = Integer.getInteger("bench.rows", 20_000_000);
  private static final int ROUNDS = Integer.getInteger("bench.rounds", 3);
  private static final String PARTS =
      System.getProperty(
          "bench.parts",
          "wide,workbooks,peers,parquet,scale,shapes,average,groups,sharing,page,planning,snapshots,extremes,small,watch,delay,state");

  /** The standalone JAR of another release, to run beside this one. */
  private static final String OTHER_JAR = System.getProperty("bench.other", "");

  private static final Distribution INSTALLED = new Distribution(HOME.resolve("installed"));
  private static final int WATCHED_ROWS = 2_000_000;

  private Benchmark() {}

  public static void main(String[] args) throws Exception {
    System.setProperty("org.slf4j.simpleLogger.defaultLogLevel", "off");
    Files.createDirectories(HOME);
    FileUtils.deleteDirectory(INSTALLED.root().toFile());
    INSTALLED.unpack();
    Run.process(INSTALLED.command("--warm-up"), HOME, Map.of()).result();
    for (String part : PARTS.split(",", -1)) {
      System.out.println("\n" + part);
      switch (part) {
        case "wide" -> wide(Roster.wide(HOME, ROWS / 10));
        case "workbooks" -> {
          workbook(Roster.wide(HOME, 100_000));
          workbook(Roster.wide(HOME, 6000));
        }
        case "peers" -> peers(Roster.of(HOME, Roster.Shape.USUAL, ROWS));
        case "parquet" -> parquet(Roster.of(HOME, Roster.Shape.USUAL, ROWS));
        case "scale" -> scale(Roster.of(HOME, Roster.Shape.USUAL, ROWS));
        case "shapes" -> shapes();
        case "average" -> average(Roster.of(HOME, Roster.Shape.DATED, ROWS / 10));
        case "groups" -> groups();
        case "page" ->
            PageTimes.measure(INSTALLED, Roster.wide(HOME, 5000), Roster.wide(HOME, 1_000_000));
        case "sharing" -> sharing(Roster.wide(HOME, ROWS / 10), Roster.wide(HOME, 100_000));
        case "planning" ->
            planning(
                Roster.of(HOME, Roster.Shape.USUAL, ROWS),
                Roster.of(HOME, Roster.Shape.DATED, ROWS));
        case "extremes" -> extremes();
        case "snapshots" -> snapshots(Roster.ofSnapshots(HOME, 36, ROWS / 40));
        case "small" -> small(Roster.of(HOME, Roster.Shape.USUAL, 300));
        case "watch" -> watch(Roster.of(HOME, Roster.Shape.USUAL, WATCHED_ROWS));
        case "state" -> StateGrowth.measure(INSTALLED, HOME);
        case "delay" -> KafkaDelay.measure(INSTALLED, HOME);
        default -> throw new IllegalArgumentException("bench.parts has no part " + part);
      }
    }
  }

  private static void wide(Roster export) throws Exception {
    String query =
        """
      SELECT Department, COUNT(DISTINCT "Employee ID") FROM employees WHERE "Hire Date" <= '%1$s'
      AND ("Termination Date" >= '%1$s' OR "Termination Date" IS NULL AND Status = 'Active') GROUP BY Department"""
            .formatted(Roster.AS_OF);
    compare(
        ROUNDS,
        exported("headcount", export, export.employees()),
        new Contender(
            "DuckDB, COUNT(DISTINCT id)",
            java(peerArguments("duckdb", query, export.employees(), export.employees())),
            Roster::counts,
            export.expected(),
            false),
        exported("--people", export, export.employees(), "--people", HOME.resolve("people.csv")));
  }

  private static void sharing(Roster export, Roster small) throws Exception {
    List<Object> count =
        List.of("count", export.employees(), "--as-of", Roster.AS_OF, "--format", "csv");
    compare(
        ROUNDS,
        exported("one count", export, export.employees()),
        summed(
            "three measures",
            export,
            1,
            count,
            "--sum",
            "Weekly Hours",
            "--mean",
            "Performance Rating",
            "--share",
            "Gender=F"),
        summed(
            "three, one of them --mean age",
            export,
            1,
            count,
            "--sum",
            "Weekly Hours",
            "--mean",
            "age",
            "--share",
            "Gender=F"),
        summed(
            "--min-group 5, --per Gender",
            export,
            2,
            count,
            "--per",
            "Gender",
            "--min-group",
            "5"));
    Path packs = Files.createDirectories(HOME.resolve("packs"));
    Supplier<Stream<String>> rows =
        () ->
            Stream.of(requireNonNull(packs.toFile().listFiles((in, name) -> name.endsWith(".csv"))))
                .flatMap(
                    file -> Uncheck.get(() -> Files.readAllLines(file.toPath())).stream().skip(1));
    compare(
        ROUNDS,
        exported("one count of 100,000", small, small.employees()),
        new Contender(
            "split fifty ways, as CSV, xlsx and a report",
            launched(
                List.of(),
                "count",
                small.employees(),
                "--as-of",
                Roster.AS_OF,
                "--split-by",
                "Cost Center",
                Stream.of("csv", "xlsx", "html")
                    .map(format -> List.of("--output", packs.resolve("pack." + format)))
                    .toList()),
            nothing ->
                rows.get()
                    .map(line -> line.split(",", -1))
                    .collect(
                        groupingBy(
                            cells -> cells[0], summingLong(cells -> Long.parseLong(cells[1])))),
            small.expected(),
            false));
  }

  private static void workbook(Roster export) throws Exception {
    compare(
        2 * ROUNDS - 1,
        exported("CSV, " + export.folder().getFileName(), export, export.employees()),
        exported("xlsx", export, WorkbookCopy.of(export.employees())));
  }

  private static Contender exported(String name, Roster export, Object... arguments)
      throws IOException {
    return new Contender(
        name,
        launched(
            List.of(), "count", List.of(arguments), "--as-of", Roster.AS_OF, "--format", "csv"),
        Roster::counts,
        export.expected(),
        false);
  }

  private static void peers(Roster roster) throws Exception {
    compare(
        ROUNDS,
        count("headcount", roster),
        peer("Flink SQL, COUNT(DISTINCT id)", "batch", "DISTINCT id", roster),
        peer("Flink SQL, COUNT(*)", "batch", "*", roster),
        peer("DuckDB, COUNT(DISTINCT id)", "duckdb", "DISTINCT id", roster),
        peer("DuckDB, COUNT(*)", "duckdb", "*", roster));
  }

  private static void parquet(Roster roster) throws Exception {
    Contender csv = count("CSV", roster);
    Map<Object, Object> copies =
        Map.of(
            roster.employees(), ParquetCopy.of(roster.employees()),
            roster.retired(), ParquetCopy.of(roster.retired()));
    compare(
        ROUNDS,
        csv,
        new Contender(
            "Parquet, snappy",
            launched(
                List.of(),
                counting(roster).stream().map(word -> copies.getOrDefault(word, word)).toList()),
            Roster::counts,
            roster.expected(),
            false));
  }

  private static void scale(Roster roster) throws Exception {
    compare(
        ROUNDS,
        count("headcount", roster),
        count("-Xmx1g", roster, "-Xmx1g"),
        count("5 times the rows, -Xmx2g", Roster.of(HOME, Roster.Shape.USUAL, 5 * ROWS), "-Xmx2g"));
  }

  private static void shapes() throws Exception {
    List<Contender> all = new ArrayList<>();
    for (Roster.Shape shape : Roster.Shape.values()) {
      all.add(
          count(
              shape.name().toLowerCase(Locale.ROOT).replace('_', ' '),
              Roster.of(HOME, shape, ROWS)));
    }
    Roster dated = Roster.of(HOME, Roster.Shape.DATED, ROWS);
    all.add(trend("trend over 120 months", dated));
    compare(ROUNDS, all.toArray(Contender[]::new));
  }

  private static void average(Roster dated) throws Exception {
    compare(
        ROUNDS,
        trend("trend over 120 months", dated),
        trend("--average days", dated, "--average", "days"));
  }

  private static Contender trend(String name, Roster dated, String... options) throws Exception {
    return new Contender(
        name,
        launched(
            List.of(),
            "trend",
            "--employees",
            dated.employees(),
            "--retired",
            dated.retired(),
            "--from",
            "2015-01-01",
            "--to",
            Roster.AS_OF,
            List.of(options)),
        Benchmark::lastDayCounts,
        dated.expected(),
        false);
  }

  private static void groups() throws Exception {
    Roster wide = Roster.of(HOME, Roster.Shape.WITH_SITE_TYPE_AND_FTE, ROWS);
    Contender plain = count("by department", wide);
    compare(
        ROUNDS,
        plain,
        summed(
            "two --per columns and --fte",
            wide,
            3,
            counting(wide),
            "--per",
            "site",
            "--per",
            "type",
            "--fte",
            "fte"));
  }

  private static void planning(Roster roster, Roster dated) throws Exception {
    compare(
        ROUNDS,
        count("one count, -Xmx1g", roster, "-Xmx1g"),
        summed(
            "compare, -Xmx1g",
            roster,
            1,
            "compare",
            counting(roster).subList(1, counting(roster).size()),
            "--against",
            roster.payroll()),
        summed(
            "--with and --per, -Xmx1g",
            roster,
            2,
            counting(roster),
            "--with",
            roster.people(),
            "--per",
            "gender"));
    compare(
        ROUNDS,
        count("dated, -Xmx1g", dated, "-Xmx1g"),
        summed("--per tenure:1,5, -Xmx1g", dated, 2, counting(dated), "--per", "tenure:1,5"));
  }

  /** Is checked by the sum of one column for each department. */
  private static Contender summed(String name, Roster roster, int column, Object... arguments)
      throws IOException {
    return new Contender(
        name,
        launched(name.endsWith("-Xmx1g") ? List.of("-Xmx1g") : List.of(), arguments),
        lines ->
            lines
                .skip(1)
                .map(line -> line.split(",", -1))
                .filter(cells -> !cells[column].equals("0"))
                .collect(
                    groupingBy(
                        cells -> cells[0], summingLong(cells -> Long.parseLong(cells[column])))),
        roster.expected(),
        false);
  }

  /** Small inputs whose shape, and not their size, could make them slow. */
  private static void extremes() throws Exception {
    Roster files = Roster.ofFiles(HOME, 5000);
    Roster jobs = Roster.ofJobs(HOME, 25_000);
    compare(
        ROUNDS,
        exported("5,000 files of 20 rows", files, files.employees().getParent()),
        exported("25,000 jobs of one id", jobs, jobs.employees(), "--job-column", "job"),
        exported(
            "the same, --duplicates jobs",
            jobs,
            jobs.employees(),
            "--job-column",
            "none",
            "--duplicates",
            "jobs"));
  }

  private static void snapshots(Roster lists) throws Exception {
    compare(
        ROUNDS,
        new Contender(
            "trend of 36 snapshots, -Xmx1g",
            launched(
                List.of("-Xmx1g"),
                "trend",
                "--employees",
                lists.employees().getParent(),
                "--snapshots",
                "names",
                "--from",
                "2022-02-01",
                "--to",
                Roster.AS_OF),
            Benchmark::lastDayCounts,
            lists.expected(),
            false));
  }

  private static Map<String, Long> lastDayCounts(Stream<String> trend) {
    List<List<String>> rows = trend.map(line -> List.of(line.split(",", -1))).toList();
    return Roster.counts(
        rows.stream()
            .map(row -> row.get(1) + "," + row.get(rows.get(0).indexOf("last_day_count"))));
  }

  private static void small(Roster roster) throws Exception {
    List<Contender> all = new ArrayList<>();
    all.add(count("headcount", roster));
    all.add(withoutLauncher("java -jar", JAR, roster));
    if (!OTHER_JAR.isEmpty()) {
      all.add(withoutLauncher("java -jar, other release", Path.of(OTHER_JAR), roster));
    }
    all.add(
        new Contender(
            "an empty Flink job", java(peerArguments("empty")), Roster::counts, Map.of(), false));
    compare(3 * ROUNDS, all.toArray(Contender[]::new));
  }

  private static Contender withoutLauncher(String name, Path jar, Roster roster)
      throws IOException {
    return new Contender(
        name, java("-jar", jar, counting(roster)), Roster::counts, roster.expected(), false);
  }

  /** Neither side takes checkpoints. The clock stops when the output shows the final counts. */
  private static void watch(Roster roster) throws Exception {
    Contender watch =
        new Contender(
            "headcount watch",
            launched(
                List.of(),
                "watch",
                "--employees",
                roster.employees().getParent(),
                "--retired",
                roster.retired().getParent()),
            lines ->
                Roster.counts(
                    lines.map(line -> line.substring("EmployeeLeft(".length(), line.length() - 1))),
            roster.expected(),
            true);
    long events;
    try (Stream<String> retired = Files.lines(roster.retired())) {
      events = WATCHED_ROWS + retired.count() - 1;
    }
    compare(
            ROUNDS,
            watch,
            peer("Flink SQL, COUNT(DISTINCT id)", "streaming", "DISTINCT id", roster),
            peer("Flink SQL, COUNT(*)", "streaming", "*", roster))
        .forEach(
            (name, seconds) ->
                System.out.printf(
                    Locale.ROOT, "  %-34s %,9.0f events a second%n", name, events / seconds));
  }

  private static Contender count(String name, Roster roster, String... flags) throws IOException {
    return new Contender(
        name, launched(List.of(flags), counting(roster)), Roster::counts, roster.expected(), false);
  }

  private static List<Object> counting(Roster roster) {
    return List.of(
        "count",
        "--employees",
        roster.employees(),
        "--retired",
        roster.retired(),
        "--as-of",
        Roster.AS_OF,
        "--format",
        "csv");
  }

  private static Contender.Command launched(List<String> flags, Object... arguments) {
    return temp -> INSTALLED.commandWithScratch(temp, flags, arguments);
  }

  private static Contender.Command java(Object... arguments) {
    return temp -> Run.javaCommand("-Djava.io.tmpdir=" + temp, List.of(arguments));
  }

  private static Contender peer(String name, String peer, String counted, Roster roster)
      throws IOException {
    return new Contender(
        name,
        java(
            peer.equals("duckdb") ? List.of() : FlinkPeer.SQL_JVM_FLAGS,
            peerArguments(
                peer,
                "SELECT dept, COUNT("
                    + counted
                    + ") FROM employees e WHERE NOT EXISTS (SELECT 1 FROM retired r WHERE r.id = e.id) GROUP BY dept",
                roster.employees(),
                roster.retired())),
        Roster::counts,
        roster.expected(),
        false);
  }

  /** The Flink peers load Flink from the same JAR as headcount does. */
  private static List<Object> peerArguments(String peer, Object... more) {
    String library =
        !peer.equals("duckdb")
            ? JAR.toString()
            : Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                .filter(jar -> jar.contains("duckdb"))
                .collect(joining(File.pathSeparator));
    return Stream.concat(
            Stream.of(
                "-Dorg.slf4j.simpleLogger.defaultLogLevel=off",
                "-cp",
                "target/test-classes" + File.pathSeparator + library,
                (peer.equals("duckdb") ? DuckDbPeer.class : FlinkPeer.class).getName(),
                peer),
            Stream.of(more))
        .toList();
  }
}
