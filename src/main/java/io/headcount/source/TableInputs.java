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
import io.headcount.runtime.engine.FlinkJob;
import io.headcount.runtime.files.FilePaths;
import io.headcount.steps.Step;
import io.headcount.steps.Steps;
import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/**
 * The inputs that are files or SQL tables, whose columns are known before the job starts.
 *
 * @param joinedFiles the joined tables, in the order of {@link JoinedColumns#tables}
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

  /** An input that is a SQL table and not a file. */
  public interface Part {
    /** The table's input number, see {@link Positions}. */
    int input();

    /** The table's layout as judged from its column names alone, before any row is read. */
    TableSource byNames();

    <T> DataStream<T> read(RowConversion<T> conversion, Diagnostics diagnostics);
  }

  @Override
  public AuditSettings describe(CountRules rules, boolean listsEveryProblem) {
    List<Summary.Line> notes = new ArrayList<>();
    BiConsumer<String, String> note = (label, text) -> notes.add(new Summary.Line(label, text));
    List<String> values = new ArrayList<>();
    List<Layout> layouts = allSources().values().stream().map(TableSource::layout).toList();
    List<String> leftOut =
        Stream.concat(rosterFiles.leftOut().stream(), retiredFiles.leftOut().stream()).toList();
    if (!leftOut.isEmpty()) {
      note.accept("Folders left out", Text.few(leftOut, FOLDERS_LISTED, ", "));
    }
    for (String path :
        options.settings().all(Setting.WITH).stream().map(FilePaths::shown).toList()) {
      if (rules.breakdown().joining().tables().stream().noneMatch(one -> one.name().equals(path))) {
        String text = "%s: none of its columns is in use. If it says who left, give it as %s";
        note.accept("Not joined", text.formatted(path, Setting.RETIRED));
      }
    }
    for (Option option : options.settings().given()) {
      if (option.setting().form().kind() == Form.Kind.CONDITION) {
        Condition condition = Condition.parse(option.value());
        boolean hidden = RuleSentences.identifiesPeople(condition.column(), layouts);
        note.accept(
            option.setting().label(),
            hidden ? RuleSentences.masked(condition) : condition.toString());
        values.addAll(hidden ? List.of() : condition.each());
      }
    }
    if (!options.dates().noDate().isEmpty()) {
      note.accept(Setting.NO_DATE.label(), String.join(", ", options.dates().noDate()));
    }
    Optional.ofNullable(options.dates().zone())
        .ifPresent(zone -> note.accept(Setting.TIME_ZONE.label(), zone.getId()));
    Fte.fullTimeIn(options.settings())
        .ifPresent(value -> note.accept(Setting.FULL_TIME.label(), value.toPlainString()));
    return new AuditSettings(
        rules,
        TableSource.origins(allSources()),
        notes,
        RuleSentences.of(layouts, options),
        values,
        listsEveryProblem,
        wording());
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
      GroupLimit.check(rosterFiles.files().values(), rowsPerGroup, new FlinkJob(env).isLocal());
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
      DataStream<RosterShard> joined =
          diagnostics.ofJoinedTable(tallies -> files.read(env, "joined table", packed, tallies));
      all = all.union(RosterShard.ofTable(at + 1, joined));
    }
    return all;
  }

  @Override
  public int shards() {
    long joinedBytes = joinedFiles.stream().mapToLong(FileInput::textBytes).sum();
    int forFiles = RosterShard.forText(rosterFiles.textBytes() + joinedBytes, env.getParallelism());
    return Math.max(forFiles, tablesOf(Role.ROSTER).isEmpty() ? 1 : RosterShard.FOR_UNKNOWN_SIZE);
  }

  @Override
  public boolean isSnapshots() {
    return options.isSnapshots();
  }

  @Override
  public Optional<DataStream<RetireIds>> retired(Diagnostics diagnostics) {
    CountRules rules = diagnostics.settings().rules();
    Span span = RetireReader.spanFor(sources().values(), rules.span());
    return read(Role.RETIRED, RowConversion.ofRetired(span, rules.exactIds()), diagnostics);
  }

  /**
   * Every table of the roster, or every one of the retired list, must have each column that tells
   * who chose to leave.
   */
  private void checkVoluntary() {
    for (Condition condition : options.conditions(Setting.VOLUNTARY)) {
      Map<Role, String> faults = new EnumMap<>(Role.class);
      for (TableSource table : sources().values()) {
        if (table.layout().header().named(condition.column()).isEmpty()) {
          String fault = table.layout().header().faultOf(condition.column());
          faults.putIfAbsent(table.layout().role(), table.name() + ": " + fault);
        }
      }
      if (sources().values().stream()
          .allMatch(table -> faults.containsKey(table.layout().role()))) {
        String text = faults.values().stream().sorted().collect(joining("\n"));
        throw new Refusal(Setting.VOLUNTARY + ": " + text);
      }
    }
  }

  private <T> Optional<DataStream<T>> read(
      Role role, RowConversion<T> conversion, Diagnostics diagnostics) {
    FileInput files = role == Role.ROSTER ? rosterFiles : retiredFiles;
    List<DataStream<T>> parts = new ArrayList<>();
    if (!files.files().isEmpty()) {
      String name = role == Role.ROSTER ? "roster" : "retired list";
      parts.add(files.read(env, name, conversion, diagnostics));
    }
    tablesOf(role).forEach(table -> parts.add(table.read(conversion, diagnostics)));
    return parts.stream().reduce((some, more) -> some.union(more));
  }

  private List<? extends Part> tablesOf(Role role) {
    return tables.stream().filter(table -> table.byNames().layout().role() == role).toList();
  }

  private SortedMap<Integer, TableSource> allSources() {
    SortedMap<Integer, TableSource> all = sources();
    joinedFiles.forEach(joined -> all.putAll(joined.files()));
    return all;
  }

  /** Returns the tables of the roster and of the retired list, by input number. */
  private SortedMap<Integer, TableSource> sources() {
    SortedMap<Integer, TableSource> sources = new TreeMap<>(rosterFiles.with(retiredFiles));
    tables.forEach(table -> sources.put(table.input(), table.byNames()));
    return sources;
  }
}
