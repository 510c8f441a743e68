package io.headcount.read.roles;

import static java.util.Objects.requireNonNull;

import io.headcount.read.format.Cells;
import io.headcount.read.format.Memo;
import io.headcount.read.schema.Field;
import io.headcount.read.schema.Header;
import io.headcount.read.schema.PossibleDates;
import io.headcount.read.schema.ReadOptions;
import io.headcount.read.schema.Role;
import io.headcount.rules.Setting;
import io.headcount.rules.Status;
import io.headcount.rules.settings.Settings;
import io.headcount.rules.text.Text;
import java.io.Serializable;
import java.util.StringJoiner;
import java.util.function.ObjIntConsumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The columns that would say who left, had the user not given {@code none} for them. They are
 * looked for only if no other column says so.
 *
 * @param end {@link Layout#MISSING} if there is none
 */
public record SetAside(int end, @Nullable StatusColumn status) implements Serializable {

  static final SetAside NOTHING = new SetAside(Layout.MISSING, null);

  static SetAside among(Columns given) {
    ReadOptions options = given.options;
    if (given.role != Role.ROSTER
        || options.isJoined()
        || options.isFeed()
        || !(options.ignores(Field.END) || options.ignores(Field.STATUS))
        || given.has(Field.STATUS)
        || given.isGiven(Setting.LEFT_WHEN)
        || given.first(Field.END).filter(TableColumn::hasDate).isPresent()) {
      return NOTHING;
    }
    Settings usual = options.settings().without(Setting.END_COLUMN).without(Setting.STATUS_COLUMN);
    Columns columns = new Columns(given.profile, options.with(usual));
    columns.roles.putAll(given.roles);
    DateRules.end(columns).ifPresent(end -> columns.give(Field.END, end.index));
    StatusRules.status(columns).ifPresent(status -> columns.give(Field.STATUS, status.index));
    return new SetAside(
        columns
            .first(Field.END)
            .filter(any -> !given.has(Field.END))
            .map(end -> end.index)
            .orElse(Layout.MISSING),
        columns
            .first(Field.STATUS)
            .map(status -> StatusRules.reading(columns, status))
            .orElse(null));
  }

  /**
   * Makes a test of whether these columns say that a row's person has left. Tasks must not share
   * it.
   */
  public Predicate<Cells> saysLeft(ReadOptions options) {
    PossibleDates dates = new PossibleDates(options.dates().withSerials(true));
    Memo<Boolean> isGone =
        new Memo<>(cell -> requireNonNull(status).read(cell).filter(Status::isOut).isPresent());
    return row ->
        (end != Layout.MISSING && dates.of(row.chars(end)).isPresent())
            || (status != null && isGone.of(row.text(status.column())));
  }

  /** Such as: --status-column none sets aside column "Action". */
  public String describe(Header header) {
    StringJoiner text = new StringJoiner(", and ");
    ObjIntConsumer<Setting> add =
        (setting, column) ->
            text.add(
                setting.to(Setting.NONE) + " sets aside column " + Text.quote(header.name(column)));
    if (end != Layout.MISSING) {
      add.accept(Setting.END_COLUMN, end);
    }
    if (status != null) {
      add.accept(Setting.STATUS_COLUMN, status.column());
    }
    return text.toString();
  }
}
