package io.headcount.source;

import static java.util.stream.Collectors.joining;

import io.headcount.batch.RetireIds;
import io.headcount.batch.RosterShard;
import io.headcount.diagnostics.AuditSettings;
import io.headcount.diagnostics.Diagnostics;
import io.headcount.diagnostics.Summary;
import io.headcount.read.discovery.GroupLimit;
import io.headcount.read.discovery.HeaderFaults;
import io.headcount.read.roles.Layout;
import io.headcount.read.rows.RetireReader;
import io.headcount.read.rows.TableSource;
import io.headcount.read.schema.ReadOptions;
import io.headcount.read.schema.Role;
import io.headcount.rules.Form;
import io.headcount.rules.Option;
import io.headcount.rules.Refusal;
import io.headcount.rules.Setting;
import io.headcount.rules.Span;
import io.headcount.rules.group.Breakdown;
import io.headcount.rules.group.JoinedColumns;
import io.headcount.rules.judge.Banding;
import io.headcount.rules.judge.CountRules;
import io.headcount.rules.measure.Fte;
import io.headcount.rules.row.Positions;
import io.headcount.rules.settings.Condition;
import io.headcount.rules.text.Text;
import io.headcount.rules.words.Words;
import io.headcount.steps.Step;
import io.headcount.steps.Steps;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/**
 * Files and SQL tables, whose columns are known.
 *
 * @param joinedFiles in the order of {@link JoinedColumns#tables}
 */
public record TableInputs(
    StreamExecutionEnvironment env,
    FileInput rosterFiles,
    FileInput retiredFiles,
    List<FileInput> joinedFiles,
    List<? extends Part> tables,
    ReadOptions options)
    implements Inputs {

  private static final int FOLDERS_LISTED = 10;

  /** A table that is no file. */
  public interface Part {
    /** Its number, see {@link Positions}. */
    int input();

    /** As its column names alone show it. */
    TableSource byNames();

    <T> DataStream<T> read(RowConversion<T> conversion, Diagnostics diagnostics);
  }

  @Override
  public AuditSettings describe(CountRules rules, boolean listsEveryProblem) {
    List<Summary.Line> notes = new ArrayList<>();
    List<String> values = new ArrayList<>();
    List<String> leftOut =
        Stream.concat(rosterFiles.leftOut().stream(), retiredFiles.leftOut().stream()).toList();
    if (!leftOut.isEmpty()) {
      notes.add(new Summary.Line("Folders left out", Text.few(leftOut, FOLDERS_LISTED, ", ")));
    }
    for (String path : options.settings().all(Setting.WITH)) {
      if (rules.breakdown().joining().tables().stream()
          .noneMatch(table -> table.name().equals(path))) {
        notes.add(
            new Summary.Line(
                "Not joined",
                path
                    + ": none of its columns is in use. If it says who left, give it as "
                    + Setting.RETIRED));
      }
    }
    for (Option option : options.settings().given()) {
      if (option.setting().form().kind() == Form.Kind.CONDITION) {
        Condition condition = Condition.parse(option.value());
        // A summary gets passed around, so it names no ids and no people.
        boolean listsIds =
            Words.PERSON.lists(condition.column())
                || layouts()
                    .anyMatch(
                        layout -> layout.header().named(condition.column()).contains(layout.id()));
        notes.add(
            new Summary.Line(
                option.setting().label(),
                listsIds
                    ? condition.column()
                        + switch (condition.operator()) {
                          case IS -> " is among ";
                          case IS_NOT -> " is not among ";
                          default -> " is compared with ";
                        }
                        + Text.count(condition.values().size(), "value", "values")
                        + " not shown here"
                    : condition.toString()));
        values.addAll(listsIds ? List.of() : condition.each());
      }
    }
    if (!options.dates().noDate().isEmpty()) {
      notes.add(
          new Summary.Line(Setting.NO_DATE.label(), String.join(", ", options.dates().noDate())));
    }
    Optional.ofNullable(options.dates().zone())
        .ifPresent(zone -> notes.add(new Summary.Line(Setting.TIME_ZONE.label(), zone.getId())));
    Fte.fullTimeIn(options.settings())
        .ifPresent(
            value -> notes.add(new Summary.Line(Setting.FULL_TIME.label(), value.toPlainString())));

    return new AuditSettings(
        rules, TableSource.origins(allSources()), notes, values, listsEveryProblem, wording());
  }

  @Override
  public DataStream<RosterShard> roster(
      List<Step> steps, boolean inOrder, int rowsPerGroup, Diagnostics diagnostics)
      throws IOException {
    AuditSettings settings = diagnostics.settings();
    HeaderFaults.check(sources(), settings.rules());
    checkVoluntary();
    Breakdown own = settings.rules().breakdown().partIn(JoinedColumns.ROSTER);
    if (!own.splits().isEmpty() && !Banding.isNeededFor(own) && steps.isEmpty()) {
      GroupLimit.check(rosterFiles.files().values(), rowsPerGroup);
    }
    Span span = settings.rules().span();
    RowConversion<RosterShard> packed =
        RowConversion.ofRoster(span, shards(), settings.rules().exactIds());
    DataStream<RosterShard> all =
        steps.isEmpty()
            ? read(Role.ROSTER, packed, diagnostics).orElseThrow()
            : Steps.apply(
                read(Role.ROSTER, RowConversion.forSteps(span), diagnostics).orElseThrow(),
                steps,
                shards(),
                settings);
    for (int at = 0; at < joinedFiles.size(); at++) {
      FileInput files = joinedFiles.get(at);
      all =
          all.union(
              RosterShard.ofTable(
                  at + 1,
                  diagnostics.ofJoinedTable(
                      tallies -> files.read(env, "joined table", packed, tallies))));
    }
    return all;
  }

  @Override
  public int shards() {
    return Math.max(
        RosterShard.forText(
            rosterFiles.textBytes() + joinedFiles.stream().mapToLong(FileInput::textBytes).sum(),
            env.getParallelism()),
        tablesOf(Role.ROSTER).findAny().isEmpty() ? 1 : RosterShard.FOR_UNKNOWN_SIZE);
  }

  @Override
  public boolean isSnapshots() {
    return options.isSnapshots();
  }

  @Override
  public Optional<DataStream<RetireIds>> retired(Diagnostics diagnostics) {
    CountRules rules = diagnostics.settings().rules();
    return read(
        Role.RETIRED,
        RowConversion.ofRetired(
            RetireReader.spanFor(sources().values(), rules.span()), rules.exactIds()),
        diagnostics);
  }

  /**
   * Every table of the roster, or every one of the retired list, must have each column that tells
   * who chose to leave.
   */
  private void checkVoluntary() {
    for (Condition condition : options.conditions(Setting.VOLUNTARY)) {
      Predicate<TableSource> lacks =
          table -> table.layout().header().named(condition.column()).isEmpty();
      Map<Role, List<TableSource>> byRole =
          sources().values().stream()
              .collect(Collectors.groupingBy(table -> table.layout().role()));
      if (byRole.values().stream().allMatch(tables -> tables.stream().anyMatch(lacks))) {
        throw new Refusal(
            Setting.VOLUNTARY
                + ": "
                + byRole.values().stream()
                    .map(tables -> tables.stream().filter(lacks).findFirst().orElseThrow())
                    .map(
                        table ->
                            table.name()
                                + ": "
                                + table.layout().header().faultOf(condition.column()))
                    .sorted()
                    .collect(joining("\n")));
      }
    }
  }

  private <T> Optional<DataStream<T>> read(
      Role role, RowConversion<T> conversion, Diagnostics diagnostics) {
    FileInput files = role == Role.ROSTER ? rosterFiles : retiredFiles;
    List<DataStream<T>> parts = new ArrayList<>();
    if (!files.files().isEmpty()) {
      parts.add(
          files.read(
              env, role == Role.ROSTER ? "roster" : "retired list", conversion, diagnostics));
    }
    tablesOf(role).forEach(table -> parts.add(table.read(conversion, diagnostics)));
    return parts.stream().reduce((some, more) -> some.union(more));
  }

  private Stream<? extends Part> tablesOf(Role role) {
    return tables.stream().filter(table -> table.byNames().layout().role() == role);
  }

  private Stream<Layout> layouts() {
    return allSources().values().stream().map(TableSource::layout);
  }

  private SortedMap<Integer, TableSource> allSources() {
    SortedMap<Integer, TableSource> all = sources();
    joinedFiles.forEach(joined -> all.putAll(joined.files()));
    return all;
  }

  /** The roster's and the retired list's, by input number. */
  private SortedMap<Integer, TableSource> sources() {
    SortedMap<Integer, TableSource> sources = new TreeMap<>(rosterFiles.with(retiredFiles));
    tables.forEach(table -> sources.put(table.input(), table.byNames()));
    return sources;
  }
}
