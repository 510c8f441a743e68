package io.headcount.read.schema;

import io.headcount.rules.Form;
import io.headcount.rules.Option;
import io.headcount.rules.Setting;
import io.headcount.rules.Span;
import io.headcount.rules.group.Breakdown;
import io.headcount.rules.judge.CountRules;
import io.headcount.rules.settings.Condition;
import io.headcount.rules.settings.Settings;
import io.headcount.rules.text.DecimalMark;
import io.headcount.rules.text.Text;
import io.headcount.rules.time.Calendar;
import io.headcount.rules.time.DateOrder;
import java.io.Serializable;
import java.nio.charset.Charset;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the user has said about how to read the inputs.
 *
 * @param isFeed whether more rows may come at any time, as they do for {@code watch}
 * @param isJoined whether the table only adds columns to the roster
 */
public record ReadOptions(
    Settings settings, LocalDate today, Breakdown breakdown, boolean isFeed, boolean isJoined)
    implements Serializable {

  /** The value of --snapshots that dates each list by its file's name. */
  public static final String BY_NAMES = "names";

  /** People mean Windows' code pages by these names, but Java takes them for IBM's. */
  private static final Map<String, String> WINDOWS_PAGES =
      Map.ofEntries(
          Map.entry("cp949", "x-windows-949"),
          Map.entry("cp932", "windows-31j"),
          Map.entry("cp950", "x-windows-950"),
          Map.entry("cp874", "x-windows-874"));

  /** The options travel with the job, so they drop the settings that may hold a secret. */
  public ReadOptions {
    Set<Setting.Topic> secret = Set.of(Setting.Topic.FLINK, Setting.Topic.SQL);
    settings = settings.keeping(option -> !secret.contains(option.setting().topic()));
  }

  public ReadOptions(Settings settings, LocalDate today, Breakdown breakdown, boolean isFeed) {
    this(settings, today, breakdown, isFeed, false);
  }

  public static ReadOptions defaults(LocalDate today) {
    return new ReadOptions(Settings.NONE, today, Breakdown.NONE, false);
  }

  /**
   * The name of the text files' charset.
   *
   * @throws IllegalArgumentException if Java does not know it
   */
  public static String encoding(Settings settings) {
    String given = settings.text(Setting.ENCODING).orElse("UTF-8");
    return Charset.forName(WINDOWS_PAGES.getOrDefault(given.toLowerCase(Locale.ROOT), given))
        .name();
  }

  public ReadOptions with(Settings others) {
    return with(others, breakdown);
  }

  public ReadOptions with(Settings others, Breakdown other) {
    return new ReadOptions(others, today, other, isFeed, isJoined);
  }

  /** The setting that the user gives for this table: a joined one has its own id and sheet. */
  public Setting asGiven(Setting setting) {
    return switch (setting) {
      case ID_COLUMN -> isJoined ? Setting.WITH_ID_COLUMN : setting;
      case END_COLUMN -> isJoined ? Setting.WITH_END_COLUMN : setting;
      case SHEET -> isJoined ? Setting.WITH_SHEET : setting;
      default -> setting;
    };
  }

  /** The rules of a count as of today, for checks that run outside the user's own count. */
  public CountRules rulesOver(Span span) {
    return CountRules.of(today, span, Span.NO_DAY, today, settings, breakdown);
  }

  /** The day that the input tells of: that of the export, or else today. */
  public LocalDate knownOn() {
    return settings.date(Setting.EXPORTED).orElse(today);
  }

  public DateOptions dates() {
    // A date may hold a comma itself, so the whole list is a value too.
    List<String> noDates =
        settings.all(Setting.NO_DATE).stream()
            .flatMap(list -> Stream.concat(Stream.of(list), Stream.of(list.split(",", -1))))
            .map(Text::trim)
            .distinct()
            .toList();
    return new DateOptions(
        settings.word(Setting.DATE_ORDER, DateOrder.class).orElse(null),
        noDates,
        settings.text(Setting.TIME_ZONE).map(ZoneId::of).orElse(null),
        today,
        settings.word(Setting.CALENDAR, Calendar.class).orElse(null),
        false);
  }

  public @Nullable DecimalMark decimalMark() {
    return settings.word(Setting.DECIMAL_MARK, DecimalMark.class).orElse(null);
  }

  /** The conditions on one input's rows. Those on who left voluntarily apply to both inputs. */
  public Map<Setting, List<Condition>> conditions(Role role) {
    Map<Setting, List<Condition>> bySetting = new TreeMap<>();
    for (Setting setting : Setting.values()) {
      boolean applies = setting == Setting.VOLUNTARY || Role.of(setting) == role;
      if (applies && setting.form().kind() == Form.Kind.CONDITION) {
        bySetting.put(setting, conditions(setting));
      }
    }
    return bySetting;
  }

  /** Sorted by column, because a stored event refers to a filter's conditions by index. */
  public List<Condition> conditions(Setting setting) {
    return settings.conditions(setting).stream()
        .sorted(Comparator.comparing(Condition::column))
        .toList();
  }

  public boolean isSnapshots() {
    return settings.has(Setting.SNAPSHOTS);
  }

  public boolean snapshotsByNames() {
    return settings.text(Setting.SNAPSHOTS).filter(BY_NAMES::equalsIgnoreCase).isPresent();
  }

  /** Whether to ask if the roster looks like snapshots. */
  public boolean mayBeSnapshots() {
    return !isSnapshots() && !settings.has(Setting.DUPLICATES);
  }

  /** Lets optional columns that the user named be absent, for records that omit empty keys. */
  public ReadOptions withoutColumnsMissingFrom(Header header) {
    Settings kept = settings;
    for (Field field : Field.OPTIONAL) {
      List<Option> present =
          named(field).stream()
              .filter(name -> !header.named(name).isEmpty())
              .map(field.setting()::to)
              .toList();
      if (settles(field)) {
        kept = kept.with(present.isEmpty() ? List.of(field.setting().to(Setting.NONE)) : present);
      }
    }
    return with(kept);
  }

  /** The names that the user gave for a field. */
  public List<String> named(Field field) {
    return ignores(field) || (field == Field.SNAPSHOT && snapshotsByNames())
        ? List.of()
        : settings.all(field.setting()).stream().distinct().toList();
  }

  /** Whether the user has named the field's column, or "none". It then has no rivals. */
  public boolean settles(Field field) {
    return settings.has(field.setting());
  }

  public boolean ignores(Field field) {
    return field.mayBeNone() && settings.isNone(field.setting());
  }
}
