package io.headcount.bench;

import java.io.IOException;
import java.io.Writer;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A seeded export of forty columns, with dates and a status, of which three in ten have left. */
final class WideExport {
  private static final LocalDate FIRST_HIRE = LocalDate.of(2001, 1, 1);

  private static final Map<String, List<String>> FEW = new TreeMap<>();
  private static final List<String> MANY =
      List.of(
          "First Name",
          "Last Name",
          "Email",
          "Phone",
          "Street",
          "City",
          "Job Title",
          "Manager Name",
          "Job Code");

  static {
    """
    Gender: F M X
    Marital Status: Single Married Widowed
    Country: Portugal Korea Canada
    Location: Lisbon Porto Seoul Toronto
    Company: Holding Trading
    Worker Type: Employee Contractor
    Pay Grade: L1 L2 L3 L4 L5 L6
    Job Family: Finance Support Research
    Currency: EUR KRW CAD
    Pay Frequency: Monthly Biweekly
    Shift: Early Late Night
    Performance Rating: 1 2 3 4 5
    Union Member: Yes No
    Education: Secondary Bachelor Doctorate
    FTE: 1 1 0.8 0.5
    Weekly Hours: 40 40 32 20
    """
        .lines()
        .map(line -> line.split(": ", -1))
        .forEach(line -> FEW.put(line[0], List.of(line[1].split(" ", -1))));
    FEW.put("Cost Center", IntStream.range(0, 50).mapToObj(number -> "CC" + number).toList());
  }

  private WideExport() {}

  /** Returns each department's people on {@link Roster#AS_OF}. */
  static long[] write(Writer out, int rows) throws IOException {
    SplittableRandom random = new SplittableRandom(42);
    long[] left = new long[200];
    out.write(
        "Employee ID,Department,Hire Date,Termination Date,Status,Termination Reason,Birth Date,Probation End Date,Last Promotion Date,Last Review Date,Manager ID,Salary,Bonus,Leave Balance,"
            + String.join(",", FEW.keySet())
            + ","
            + String.join(",", MANY)
            + "\n");
    for (int row = 0; row < rows; row++) {
      int dept = random.nextInt(left.length);
      LocalDate hired = FIRST_HIRE.plusDays(random.nextInt(8000));
      LocalDate gone = random.nextInt(10) < 3 ? hired.plusDays(1 + random.nextInt(1000)) : null;
      left[dept] += gone == null || !gone.isBefore(Roster.AS_OF) ? 1 : 0;
      StringJoiner line = new StringJoiner(",", "", "\n");
      Stream.of(
              Roster.id(row),
              "Dept" + dept,
              hired,
              gone == null ? ",Active," : gone + ",Terminated,Resigned",
              hired.minusDays(7000 + random.nextInt(9000)),
              hired.plusMonths(6),
              hired.plusYears(2),
              hired.plusDays(1000),
              Roster.id(row / 8),
              30_000 + random.nextInt(70_000),
              random.nextInt(5000),
              random.nextInt(30))
          .forEach(cell -> line.add(cell.toString()));
      FEW.values().forEach(values -> line.add(values.get(random.nextInt(values.size()))));
      MANY.forEach(name -> line.add(name.substring(0, 4) + " " + random.nextInt(1_000_000)));
      out.write(line.toString());
    }
    return left;
  }
}
