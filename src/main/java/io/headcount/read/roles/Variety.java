package io.headcount.read.roles;

import io.headcount.read.format.Cells;
import io.headcount.read.format.Memo;
import io.headcount.read.schema.PossibleDates;
import io.headcount.rules.row.Ids;
import io.headcount.rules.text.Text;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * How varied the cells of a column are, alone or together with others, in an input's first rows.
 */
final class Variety extends Profile.Fact {
  static final int MOST_ROWS = 200_000;

  /** What a cell looks like. Those that are likelier to be an id come first. */
  enum Shape {
    /** Has a digit, and a letter or a hyphen, as K-101 has. */
    CODE("(?=\\S*\\d)(?=\\S*(?:\\p{L}|\\d-))[\\p{L}\\d][\\p{L}\\d_./-]*"),
    NUMBER("(?!\\d{2,}00(?:\\.0)?$)\\d+(?:\\.0)?"),
    ADDRESS("\\S+@\\S+"),
    WORD("\\p{L}[\\p{L}\\p{M}.'’-]*"),
    WORDS("\\p{L}[\\p{L}\\p{M}.,'’-]*(?:[\\h,]+[\\p{L}\\p{M}.,'’-]+){1,5}"),
    /** Dates, amounts of money and free text. */
    OTHER("(?s).*");

    private final Pattern form;

    Shape(String form) {
      this.form = Pattern.compile(form);
    }
  }

  private final List<Integer> columns;
  private final Memo<Shape> shapeOf;
  private final int[] shapes = new int[Shape.values().length];

  /** Hashes stand for the values, so that forty columns fit into a small heap. */
  private long[] hashes = new long[16];

  private int rows;
  private int seen;

  /** Only rows with a value in the first of the columns count, and the shapes are that column's. */
  Variety(List<Integer> columns, PossibleDates dates) {
    this.columns = columns;
    this.shapeOf =
        new Memo<>(
            cell -> {
              Shape shape =
                  Stream.of(Shape.values())
                      .filter(one -> one.form.matcher(cell).matches())
                      .findFirst()
                      .orElseThrow();
              return shape == Shape.CODE && dates.isDate(cell) ? Shape.OTHER : shape;
            });
  }

  @Override
  boolean see(Cells row) {
    String cell = row.text(columns.get(0));
    isFinal = ++seen > MOST_ROWS;
    if (!isFinal && !Ids.isMissing(cell)) {
      shapes[shapeOf.of(cell).ordinal()]++;
      hashes = rows < hashes.length ? hashes : Arrays.copyOf(hashes, 2 * rows);
      for (int column : columns) {
        for (char letter : (Text.fold(row.text(column)) + "\n").toCharArray()) {
          hashes[rows] = hashes[rows] * 1_099_511_628_211L + letter;
        }
      }
      rows++;
    }
    return false;
  }

  /** Whether the input has no more rows than were looked at. */
  boolean isOfAllRows() {
    return seen <= MOST_ROWS;
  }

  int rows() {
    return rows;
  }

  /** Whether at least nine rows in ten have a value. */
  boolean isNearlyFull() {
    return 10L * rows >= 9L * seen;
  }

  int values() {
    return (int) sizes().count();
  }

  /** How many rows have a value that an earlier row has. */
  int repeats() {
    return rows - values();
  }

  int valuesThatRepeat() {
    return (int) sizes().filter(size -> size > 1).count();
  }

  /** The shape that most cells have. */
  Shape shape() {
    return Collections.max(
        List.of(Shape.values()), Comparator.comparingInt(shape -> shapes[shape.ordinal()]));
  }

  boolean holdsWords() {
    return 2 * (shapes[Shape.WORD.ordinal()] + shapes[Shape.WORDS.ordinal()]) > rows;
  }

  /** The number of rows with each value. */
  private IntStream sizes() {
    Arrays.sort(hashes, 0, rows);
    IntStream.Builder sizes = IntStream.builder();
    for (int from = 0, to = 1; to <= rows; to++) {
      if (to == rows || hashes[to] != hashes[from]) {
        sizes.add(to - from);
        from = to;
      }
    }
    return sizes.build();
  }
}
