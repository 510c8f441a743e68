package io.headcount.diagnostics;

import io.headcount.rules.ProblemKind;
import io.headcount.rules.Question;
import io.headcount.rules.Refusal;
import io.headcount.rules.Setting;
import io.headcount.rules.Wording;
import io.headcount.rules.group.JoinedColumns;
import io.headcount.rules.group.Sharing;
import io.headcount.rules.history.Fate;
import io.headcount.rules.judge.Judge;
import io.headcount.rules.judge.SnapshotCoverage;
import io.headcount.rules.row.Groups;
import io.headcount.rules.row.Positions;
import io.headcount.rules.settings.Condition;
import io.headcount.rules.text.Text;
import io.headcount.rules.time.Days;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Adds a job's tallies up, and decides whether its result may be shown. */
public final class Audit {

  private static final int VALUES_NAMED = 12;

  private final AuditSettings settings;
  private final Map<Figure, Long> figures = new EnumMap<>(Figure.class);
  private final Map<ProblemKind, Long> problemCounts = new EnumMap<>(ProblemKind.class);
  private final Examples examples = new Examples();
  private final Set<String> valuesSeen = new HashSet<>();
  private final Map<FileStatus, Long> statuses = new HashMap<>();
  private final Map<String, Map<Figure, Long>> figuresByFile = new HashMap<>();
  private final Currencies currencies = new Currencies();

  /** The audit that this one was made from by {@link #toSendOn}, if it was. */
  private @Nullable Audit whole;

  private String file = "";
  private final Set<String> unknownDepartments = new HashSet<>();
  private final Lines matched = new Lines();
  private final Lines repeated = new Lines();
  private final SortedSet<Integer> snapshots = new TreeSet<>();
  private final SortedMap<Integer, SnapshotCoverage> coverages = new TreeMap<>();
  private Origins origins;
  private long retireLines;
  private long people;
  private int latestStart = Days.ALWAYS;

  /** A set of positions, with one bit for each line of each input. */
  private static final class Lines {
    private final Map<Integer, BitSet> byInput = new HashMap<>();

    /** The last input is remembered, since the lines of one input come in long runs. */
    private int lastInput = -1;

    private BitSet last = new BitSet();

    void add(long position) {
      of(position).set(Math.toIntExact(Positions.line(position)));
    }

    boolean has(long position) {
      return of(position).get(Math.toIntExact(Positions.line(position)));
    }

    private BitSet of(long position) {
      if (Positions.input(position) != lastInput) {
        lastInput = Positions.input(position);
        last = byInput.computeIfAbsent(lastInput, input -> new BitSet());
      }
      return last;
    }
  }

  public Audit(AuditSettings settings) {
    this.settings = settings;
    this.origins = settings.origins();
  }

  /** Equal for the spellings of one value of --split-by. Empty stands for the whole result. */
  public static String keyOf(String file) {
    return file.isEmpty() ? file : Groups.key(file);
  }

  /**
   * What this audit may tell the reader of one file. Call it after the last tally.
   *
   * @param value of --split-by, or empty
   */
  public Audit toSendOn(String value) {
    Audit own = new Audit(settings);
    own.whole = this;
    own.file = value;
    own.figures.putAll(figures);
    if (!value.isEmpty()) {
      Map<Figure, Long> ofFile = figuresByFile.getOrDefault(keyOf(value), Map.of());
      Figure.OF_ONE_FILE.forEach(
          figure -> own.figures.put(figure, ofFile.getOrDefault(figure, 0L)));
    }
    own.problemCounts.putAll(problemCounts);
    own.problemCounts.remove(ProblemKind.NOT_PLANNED);
    own.valuesSeen.addAll(valuesSeen);
    own.snapshots.addAll(snapshots);
    own.origins = origins;
    own.retireLines = retireLines;
    own.people = people;
    own.latestStart = latestStart;
    Sharing sharing = settings.rules().breakdown().sharing();
    // A row's status is counted as it is read, which is before a joined table can filter the row
    // out.
    boolean mayBeOfOthers =
        sharing.isFiltered()
            && settings.rules().breakdown().joining().tables().stream()
                .anyMatch(table -> !table.columns().isEmpty());
    if (!sharing.pools() && !mayBeOfOthers) {
      own.statuses.putAll(statuses);
      own.statuses.keySet().removeIf(status -> !status.file().equals(keyOf(value)));
    }
    return own;
  }

  /** The value of --split-by that it speaks of, or an empty text. */
  public String file() {
    return file;
  }

  /**
   * Whether it must give no figure and no name of the input, since the result is of only a part of
   * it or is pooled.
   */
  boolean hidesInput() {
    return whole != null && settings.rules().breakdown().sharing().hidesInput();
  }

  /**
   * A number with its noun, as {@link Text#count} gives it, or "some" where the number is hidden.
   */
  public String count(long number, String one, String several) {
    return hidesInput() ? "some " + several : Text.count(number, one, several);
  }

  /** Refuses to add up amounts in several currencies, unless the groups keep them apart. */
  public Optional<Refusal> mixedCurrencies() {
    return currencies.refusal();
  }

  /** Takes a tally for an audit that only counts its problems, and lists none. */
  public void take(Tally tally) {
    take(tally, listed -> {});
  }

  /** Tallies must come in ascending {@link Tally#order}. */
  public void take(Tally tally, Consumer<ProblemLine> out) {
    tally.figures().forEach((figure, count) -> figures.merge(figure, count, Long::sum));
    if (!tally.file().isEmpty()) {
      Map<Figure, Long> ofFile =
          figuresByFile.computeIfAbsent(tally.file(), none -> new EnumMap<>(Figure.class));
      tally.figures().forEach((figure, count) -> ofFile.merge(figure, count, Long::sum));
    }
    latestStart = Math.max(latestStart, tally.latestStart());
    LongStream.of(tally.matchedLines()).forEach(matched::add);
    Tally.Remarks remarks = tally.remarks();
    remarks.problemCounts().forEach((kind, count) -> problemCounts.merge(kind, count, Long::sum));
    remarks.valuesSeen().forEach(value -> valuesSeen.add(Text.fold(value)));
    remarks.statuses().forEach((status, rows) -> statuses.merge(status, rows, Long::sum));
    remarks.currencies().forEach(currencies::add);
    people += remarks.people();
    origins = remarks.tables().isEmpty() ? origins : origins.with(remarks.tables());
    snapshots.addAll(remarks.snapshots());
    remarks.coverages().forEach(part -> coverages.merge(part.day(), part, SnapshotCoverage::and));
    remarks.repeatedLines().forEach(repeated::add);
    for (Problem problem : remarks.problems()) {
      if (problem.kind() != ProblemKind.UNKNOWN_DEPARTMENT) {
        show(problem, out);
      } else if (unknownDepartments.add(Groups.key(problem.dept()))) {
        // Every subtask may report the same unknown department, so those are counted only here.
        report(problem, out);
      }
    }
  }

  /** No subtask sees the whole roster, so only the audit can tell that an id matched nobody. */
  public void takeRetireLine(long position, Supplier<String> id, Consumer<ProblemLine> out) {
    retireLines++;
    if (repeated.has(position)) {
      String detail = "an earlier line has this id too";
      report(Problem.at(ProblemKind.REPEATED_RETIRE_ID, position, id.get(), "", detail), out);
    } else if (!matched.has(position)) {
      String detail = "no roster row has this id";
      report(Problem.at(ProblemKind.UNMATCHED, position, id.get(), "", detail), out);
    }
  }

  /** Reports snapshots that look like failed exports. Call it once, after the last tally. */
  public void compareSnapshots(Consumer<ProblemLine> out) {
    for (SnapshotCoverage before : coverages.values()) {
      if (before.suggestsFailedExport() && !settings.rules().allowEmptySnapshots()) {
        int day = snapshots.tailSet(before.day() + 1).first();
        long position =
            Positions.of(Positions.input(coverages.getOrDefault(day, before).position()), 0);
        String detail =
            "the snapshot of %s lacks %s of the %s people of %s, with no exit date for them"
                .formatted(
                    Days.toDate(day),
                    Text.number(before.missing()),
                    Text.number(before.people()),
                    Days.toDate(before.day()));
        report(Problem.at(ProblemKind.EMPTY_SNAPSHOT, position, "", "", detail), out);
      }
    }
  }

  /** Is empty if the result may be shown. */
  public Optional<Refusal> refusal() {
    return Optional.of(questions()).filter(any -> !any.isEmpty()).map(Refusal::new);
  }

  /** Lists every question and fault at once, so that the user need not run once for each. */
  public List<Question> questions() {
    List<Question> questions = new ArrayList<>();
    for (ProblemKind kind : ProblemKind.values()) {
      if (total(kind) > 0 && kind.refuses(settings.rules().skipBadRows())) {
        questions.add(question(kind, kind));
      }
    }
    long rosterRows = Stream.of(Fate.values()).mapToLong(fate -> total(Figure.of(fate))).sum();
    long skipped =
        skippedIfAll(Figure.SKIPPED, rosterRows + total(Figure.VACANT))
            + skippedIfAll(Figure.RETIRE_ROWS_SKIPPED, retireLines + total(Figure.RETIRING_NOBODY));
    if (questions.isEmpty() && skipped > 0) {
      questions.add(new Question(ProblemKind.NO_ROW_READ, skipped, List.of(), List.of()));
    }
    if (settings.rules().allowUnmatched()
        || questions.stream()
            .anyMatch(one -> one.cause().weight() != ProblemKind.Weight.QUESTION)) {
      return questions;
    }
    if (distinctRetireIds() > 0 && total(ProblemKind.UNMATCHED) == distinctRetireIds()) {
      questions.add(question(ProblemKind.MATCHES_NOBODY, ProblemKind.UNMATCHED));
    }
    Set<String> unnamed = Set.of(Groups.key(Groups.NONE), Groups.key(Groups.ALL));
    if (total(Figure.LOOKED_UP) == 0 && !unnamed.containsAll(unknownDepartments)) {
      questions.add(question(ProblemKind.LOOKS_UP_NOTHING, ProblemKind.UNKNOWN_DEPARTMENT));
    }
    List<JoinedColumns.Table> tables = settings.rules().breakdown().joining().tables();
    List<String> unmatched =
        tables.stream().map(JoinedColumns.Table::name).filter(name -> !hasSeen(name)).toList();
    if (!unmatched.isEmpty() && total(ProblemKind.NOT_JOINED) > 0) {
      ProblemKind kind = ProblemKind.JOINS_NOBODY;
      questions.add(new Question(kind, unmatched.size(), unmatched, kind.choices(Stream.empty())));
    }
    return questions;
  }

  /** How each status was read, the commonest first. */
  public List<Statuses.Count> statuses() {
    return Statuses.of(statuses, people).counts();
  }

  /** The notes of the file that {@link #toSendOn} was given, which has so many rows. */
  public Notes notes(List<Summary.Line> when, long rows) {
    return new Notes(
        settings.rules().day(),
        file,
        rows,
        new SummaryLines(this).toSendOn(settings, when),
        Caveats.found(this, settings, when),
        statuses.isEmpty() ? List.of() : List.of(Statuses.of(statuses, people)));
  }

  /** {@code when} are the lines that say which days were asked about. */
  public Summary summary(List<Summary.Line> when, List<Notes> notes, Optional<Refusal> refusal) {
    long entered = total(Figure.ROWS_READ) + total(Figure.ADDED) + total(Figure.EARLIER_STINTS);
    long judged = Figure.FATES.stream().mapToLong(this::total).sum();
    if (origins.inputs().isEmpty()) {
      // Nothing tells an operator on a user's stream that it has ended, so none can send its count.
      figures.put(Figure.ROWS_READ, judged - entered);
      figures.put(Figure.RETIRE_ROWS_READ, retireLines + total(Figure.RETIRE_ROWS_SKIPPED));
    } else if (refusal.isEmpty() && entered != judged) {
      throw new IllegalStateException(
          entered + " rows were read, but " + judged + " were accounted for");
    }
    return new Summary(
        settings.rules().day(),
        new SummaryLines(this).build(settings, when),
        notes,
        refusal.map(Refusal::getMessage).orElse(null),
        refusal.map(Refusal::questions).orElse(List.of()));
  }

  public long total(Figure figure) {
    return figures.getOrDefault(figure, 0L);
  }

  /** The day of the export, or else today. Later days are only scheduled. */
  public LocalDate knownOn() {
    return LocalDate.ofEpochDay(settings.rules().knownOn());
  }

  public boolean hasExportDay() {
    return settings.rules().hasExportDay();
  }

  /** Whether the export is of a later day than this, by its own day or else by its latest start. */
  public boolean isExportedAfter(int day) {
    return (hasExportDay() ? settings.rules().knownOn() : latestStart) > day;
  }

  public Wording wording() {
    return settings.wording();
  }

  public Optional<LocalDate> firstSnapshot() {
    return snapshots.stream().findFirst().map(LocalDate::ofEpochDay);
  }

  public SortedSet<Integer> snapshots() {
    return snapshots;
  }

  /** Whether any snapshot lacks over a third of the people of the one before. */
  public boolean hasShortSnapshot() {
    return coverages.values().stream().anyMatch(SnapshotCoverage::missesOverAThird);
  }

  public long total(ProblemKind kind) {
    return isMoot(kind) ? 0 : problemCounts.getOrDefault(kind, 0L);
  }

  /**
   * Undated leavers on a past day are a problem only if the export is of a much later day. That is
   * known in time, since all figures arrive before the listed problems.
   */
  private boolean isMoot(ProblemKind kind) {
    return kind == ProblemKind.UNDATED_ON_PAST_DAY
        && !isExportedAfter(settings.rules().day() + Judge.DAYS_OF_NOTICE);
  }

  /** The undated leavers taken as gone by a past day, since nothing shows the export is later. */
  long undatedLeaversOn(int day) {
    ProblemKind kind = ProblemKind.UNDATED_ON_PAST_DAY;
    return isMoot(kind) && day < Days.of(knownOn()) ? problemCounts.getOrDefault(kind, 0L) : 0;
  }

  long distinctRetireIds() {
    return retireLines - total(ProblemKind.REPEATED_RETIRE_ID);
  }

  List<Problem> examples(ProblemKind kind) {
    return examples.of(kind);
  }

  boolean hasSeen(String condition) {
    return valuesSeen.contains(Text.fold(condition));
  }

  Origins origins() {
    return origins;
  }

  /** The number of skipped rows of an input that has no other rows, and otherwise 0. */
  private long skippedIfAll(Figure skipped, long others) {
    return others == 0 ? total(skipped) : 0;
  }

  private Question question(ProblemKind cause, ProblemKind shownBy) {
    List<Problem> shown = examples(shownBy);
    List<String> places = shown.stream().map(one -> one.describe(origins)).distinct().toList();
    Stream<String> answers =
        cause == ProblemKind.LOOKS_LIKE_SNAPSHOTS
            ? shown.stream().map(problem -> origins.of(problem.position()).datedBy())
            : shown.stream().map(Problem::answer);
    List<Question.Choice> choices = cause.choices(answers);
    return new Question(cause, total(shownBy), places, prompt(cause, choices), choices, "", 0);
  }

  /** A question about the meaning of some values names them. */
  private static String prompt(ProblemKind cause, List<Question.Choice> choices) {
    List<String> values =
        choices.stream()
            .map(choice -> choice.options().get(0))
            .filter(option -> option.setting() == Setting.LEFT_WHEN)
            .map(option -> Condition.parse(option.value()))
            .filter(condition -> condition.operator() == Condition.Operator.IS)
            .map(condition -> String.join(", ", condition.values()))
            .map(value -> value.isEmpty() ? "an empty cell" : Text.quote(value))
            .distinct()
            .toList();
    return switch (values.size()) {
      case 0 -> cause.prompt();
      case 1 -> "Does " + values.get(0) + " mean that the person has left?";
      default ->
          "Which of "
              + Text.few(values, VALUES_NAMED, ", ")
              + " mean that the person has left? Choose each that does.";
    };
  }

  /** Reports a problem that belongs to a group of the result, and not to a row of the input. */
  public void notice(
      ProblemKind kind, String source, String group, String detail, Consumer<ProblemLine> out) {
    problemCounts.merge(kind, 1L, Long::sum);
    if (whole != null) {
      whole.notice(kind, source, group, detail, out);
    } else if (settings.listsEveryProblem()) {
      out.accept(new ProblemLine(kind.label(), source, 0, "", group, detail));
    }
  }

  private void report(Problem problem, Consumer<ProblemLine> out) {
    problemCounts.merge(problem.kind(), 1L, Long::sum);
    show(problem, out);
  }

  private void show(Problem problem, Consumer<ProblemLine> out) {
    examples.offer(problem);
    if (settings.listsEveryProblem() && !isMoot(problem.kind())) {
      out.accept(problem.located(origins));
    }
  }
}
