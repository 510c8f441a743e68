package io.headcount.ui;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.time.LocalDate;
import java.util.List;
import java.util.Random;

/**
 * An export of a made-up company, for somebody who has none at hand. Its dates lead up to today.
 */
final class Sample {
  static final String NAME = "sample-export.csv";

  private static final int PEOPLE = 420;
  private static final List<String> UNITS =
      List.of(
          "Sales,Commercial",
          "Engineering,Product",
          "Customer Support,Commercial",
          "Warehouse,Operations",
          "Marketing,Commercial",
          "Design,Product",
          "Finance,Corporate",
          "People,Corporate",
          "Facilities,Operations",
          "Legal,Corporate");

  private Sample() {}

  static InputStream export(LocalDate today) {
    Random random = new Random(7);
    StringBuilder csv =
        new StringBuilder(
            "Employee ID,Name,Department,Division,Location,Gender,Birth Date,Hire Date,Exit Date,Exit Reason,Status,FTE,Salary\n");
    for (int person = 1; person <= PEOPLE; person++) {
      LocalDate hired = today.minusDays(1 + Math.min(random.nextInt(4400), random.nextInt(4400)));
      LocalDate exit = hired.plusDays(90 + random.nextInt(5000));
      boolean hasLeft = exit.isBefore(today);
      csv.append(
              String.join(
                  ",",
                  "E" + (1000 + person),
                  "Person " + person,
                  UNITS.get(
                      Math.min(random.nextInt(UNITS.size()), random.nextInt(UNITS.size() + 2))),
                  oneOf(random, "Lisbon", "Lisbon", "Oslo", "Seoul"),
                  oneOf(random, "Female", "Male"),
                  hired.minusDays(7500 + random.nextInt(9500)).toString(),
                  hired.toString(),
                  hasLeft
                      ? exit
                          + ","
                          + oneOf(random, "Resigned", "Resigned", "Dismissed", "Contract ended")
                          + ",Terminated"
                      : ",,Active",
                  oneOf(random, "1", "1", "1", "0.8", "0.5"),
                  Integer.toString(100 * (320 + random.nextInt(600)))))
          .append('\n');
    }
    return new ByteArrayInputStream(csv.toString().getBytes(UTF_8));
  }

  private static String oneOf(Random random, String... values) {
    return values[random.nextInt(values.length)];
  }
}
