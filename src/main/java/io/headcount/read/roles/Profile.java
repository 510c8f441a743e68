package io.headcount.read.roles;

import io.headcount.read.format.Cells;
import io.headcount.read.format.TextCells;
import io.headcount.read.schema.Header;
import io.headcount.read.schema.Role;
import java.io.IOException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/**
 * What the columns of one header hold, in all files of an input. Rules learn of the rows only
 * through facts that no order of rows can change.
 *
 * <p>The first rows settle most facts. One that they leave open is assumed, and {@link
 * #overAllRows} reads on to check it. So a file whose names say enough is read only once, by the
 * job.
 */
public final class Profile implements Serializable {
  /** How many of the first rows are kept in memory. */
  public static final int TOP_ROWS = 1000;

  private static final int MOST_TOP_CELLS = 200_000;
  private static final int MOST_KEYS = 100_000;

  /** Reads the data rows from the first one on, as often as it is asked to. */
  public interface Rows extends Serializable {
    /** Returns false if {@code wantsMore} stopped it. */
    boolean readWhile(Predicate<Cells> wantsMore) throws IOException;
  }

  /** What a further row may change. */
  public enum News {
    NONE,
    /** The row may change what the columns mean. */
    LAYOUT,
    /** The row may change both what the columns mean and how a cell is read. */
    CELLS
  }

  /** Something that is learned row by row. */
  abstract static class Fact {
    boolean isFinal;
    boolean isForReader;

    /** Returns true if the row tells something new. */
    abstract boolean see(Cells row);
  }

  final Header header;
  final Role role;

  /** The columns that date the whole file, as a folder's name may. */
  final Set<Integer> explained;

  /** Null for a stream, whose rows are shown to {@link #see} as they come. */
  private final @Nullable Rows rows;

  private final boolean isOfAStream;
  private transient @Nullable Known known;

  /** Marks a fact that a row reader asked for, as opposed to the rules that give out roles. */
  private record ReaderKey(String key) {}

  private static final class Known {
    final List<Cells> top = new ArrayList<>();
    final Map<Object, Fact> facts = new HashMap<>();
    Set<Fact> assumed = new HashSet<>();
    boolean topIsAll;
    int cells;
  }

  public Profile(Header header, Role role, Set<Integer> explained, @Nullable Rows rows) {
    this(header, role, explained, rows, rows == null);
  }

  private Profile(
      Header header, Role role, Set<Integer> explained, @Nullable Rows rows, boolean isOfAStream) {
    this.header = header;
    this.role = role;
    this.explained = explained;
    this.rows = rows;
    this.isOfAStream = isOfAStream;
  }

  /** The profile of a stream, whose rows pass by once, from its first rows. */
  public static Profile ofStream(Header header, Role role, List<Cells> first) {
    return new Profile(header, role, Set.of(), null).beginningWith(first);
  }

  /** The profile of a feed, whose rows so far stand for the whole input. */
  public static Profile soFar(Header header, Role role, List<Cells> first) {
    return new Profile(header, role, Set.of(), null, false).beginningWith(first);
  }

  private Profile beginningWith(List<Cells> first) {
    first.forEach(row -> top().add(TextCells.shortened(row)));
    return this;
  }

  public Header header() {
    return header;
  }

  /** Whether it knows too few of the input's rows to say what all of them are like. */
  public boolean isOfAStream() {
    return isOfAStream;
  }

  /** Whether all rows that it knows are in memory, so that checking a rival costs no reading. */
  boolean isInMemory() {
    return rows == null;
  }

  /** Runs the rules, reads on to check what they assumed, and repeats until nothing is assumed. */
  <T> T overAllRows(Supplier<T> rules) {
    while (true) {
      known().assumed.clear();
      T outcome = rules.get();
      if (known().assumed.isEmpty() || rows == null) {
        return outcome;
      }
      checkAssumed();
    }
  }

  /** Runs the rules on the first rows, and returns nothing if another row could change that. */
  <T> Optional<T> ifSure(Supplier<T> rules) {
    Set<Fact> outer = known().assumed;
    known().assumed = new HashSet<>();
    Optional<T> outcome = Optional.of(rules.get()).filter(any -> known().assumed.isEmpty());
    known().assumed = outer;
    return outcome;
  }

  /** Takes the next row of a stream or a feed. It is kept if it is among the first, or is news. */
  public News see(Cells row) {
    News news = News.NONE;
    for (Fact fact : known().facts.values()) {
      if (!fact.isFinal && fact.see(row) && news != News.CELLS) {
        news = fact.isForReader ? News.CELLS : News.LAYOUT;
      }
    }
    if (news != News.NONE
        || top().size() < Math.min(TOP_ROWS, MOST_TOP_CELLS / (header.size() + 1))) {
      known().top.add(TextCells.shortened(row));
    }
    return news;
  }

  /** Reads the whole input. */
  public void forEachRow(Consumer<Cells> action) {
    read(
        row -> {
          action.accept(row);
          return true;
        });
  }

  public List<Cells> top() {
    return known().top;
  }

  /** Whether any row of the whole input passes. The answer is cached under {@code key}. */
  public boolean hasRow(String key, Predicate<Cells> test) {
    return overAllRows(() -> any(List.of(new ReaderKey(key)), test));
  }

  /** Counts the whole input's rows by a value of which there are few, cached under {@code key}. */
  public <V> Map<V, Long> rowsBy(String key, Function<Cells, @Nullable V> value) {
    return overAllRows(() -> countValues(List.of(new ReaderKey(key)), Integer.MAX_VALUE, value))
        .orElseThrow();
  }

  /** Whether any row passes. The answer is cached under {@code key}, which must be unique. */
  boolean any(List<?> key, Predicate<Cells> test) {
    return countValues(key, 0, row -> test.test(row) ? "" : null).isEmpty();
  }

  /** Counts the rows by each value but null. Returns nothing past {@code most} values. */
  <V> Optional<Map<V, Long>> countValues(
      List<?> key, int most, Function<Cells, @Nullable V> value) {
    Map<V, Long> counts =
        this.<ValueCounts<V>>fact(key, () -> new ValueCounts<>(most, value)).counts;
    return Optional.of(counts).filter(few -> few.size() <= most);
  }

  /**
   * The same for the first part of an input. Returns nothing once that is known to be all of it.
   */
  <V> Optional<Map<V, Long>> countValuesInFirstPart(
      List<?> key, int most, Function<Cells, @Nullable V> value) {
    FirstPart<V> part =
        fact(List.of("first part", key), () -> new FirstPart<>(new ValueCounts<>(most, value)));
    if (part.isFinal && part.rows < Variety.MOST_ROWS) {
      // The counts are those of the whole input, which need not be read for them again.
      part.values.isFinal = true;
      known().facts.put(key, part.values);
    }
    return Optional.of(part.values.counts).filter(any -> !part.values.isFinal);
  }

  /** Whether rows that agree in some columns differ in another, or are too many to tell. */
  boolean mayDiffer(List<Integer> agreeing, int column) {
    return fact(List.of("differ", agreeing, column), () -> new Difference(agreeing, column))
        .isFound;
  }

  @SuppressWarnings("unchecked") // A key belongs to one place in the rules.
  <F extends Fact> F fact(List<?> key, Supplier<F> fresh) {
    Fact fact = known().facts.get(key);
    if (fact == null) {
      fact = fresh.get();
      fact.isForReader = key.get(0) instanceof ReaderKey;
      for (int row = 0; row < top().size() && !fact.isFinal; row++) {
        fact.see(top().get(row));
      }
      fact.isFinal |= known().topIsAll;
      known().facts.put(key, fact);
    }
    if (!fact.isFinal) {
      known().assumed.add(fact);
    }
    return (F) fact;
  }

  private void checkAssumed() {
    List<Fact> open = new ArrayList<>(known().assumed);
    long[] toSkip = {top().size()};
    read(
        row -> {
          if (toSkip[0]-- <= 0) {
            open.forEach(fact -> fact.see(row));
            open.removeIf(fact -> fact.isFinal);
          }
          return !open.isEmpty();
        });
    open.forEach(fact -> fact.isFinal = true);
  }

  private Known known() {
    if (known == null) {
      Known first = new Known();
      first.topIsAll =
          read(
              row -> {
                first.top.add(TextCells.shortened(row));
                first.cells += row.size();
                return first.top.size() < TOP_ROWS && first.cells < MOST_TOP_CELLS;
              });
      known = first;
    }
    return known;
  }

  private boolean read(Predicate<Cells> wantsMore) {
    return rows != null && Uncheck.get(() -> rows.readWhile(wantsMore));
  }

  private static final class ValueCounts<V> extends Fact {
    final Map<V, Long> counts = new HashMap<>();
    private final int most;
    private final Function<Cells, @Nullable V> value;

    ValueCounts(int most, Function<Cells, @Nullable V> value) {
      this.most = most;
      this.value = value;
    }

    @Override
    boolean see(Cells row) {
      V found = value.apply(row);
      long count = found == null ? 0 : counts.merge(found, 1L, Long::sum);
      // Rules tell one row from several, and compare counts of passing rows, so a count is news at
      // 1 and 2, and a count of passing rows whenever it doubles.
      isFinal = counts.size() > most;
      return Long.bitCount(count) == 1 && (count <= 2 || most == 1);
    }
  }

  private static final class FirstPart<V> extends Fact {
    final ValueCounts<V> values;
    int rows;

    FirstPart(ValueCounts<V> values) {
      this.values = values;
    }

    @Override
    boolean see(Cells row) {
      values.see(row);
      isFinal = ++rows == Variety.MOST_ROWS || values.isFinal;
      return false;
    }
  }

  private static final class Difference extends Fact {
    boolean isFound;
    private final List<Integer> agreeing;
    private final int column;
    private final Map<List<String>, String> seen = new HashMap<>();

    Difference(List<Integer> agreeing, int column) {
      this.agreeing = agreeing;
      this.column = column;
    }

    @Override
    boolean see(Cells row) {
      String earlier =
          seen.putIfAbsent(agreeing.stream().map(row::text).toList(), row.text(column));
      isFound = seen.size() > MOST_KEYS || (earlier != null && !earlier.equals(row.text(column)));
      isFinal = isFound;
      if (isFound) {
        seen.clear();
      }
      return isFound;
    }
  }
}
