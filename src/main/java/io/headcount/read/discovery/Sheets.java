package io.headcount.read.discovery;

import static java.util.stream.Collectors.joining;

import io.headcount.read.format.TableFile;
import io.headcount.read.schema.ReadOptions;
import io.headcount.read.schema.Role;
import io.headcount.rules.ProblemKind;
import io.headcount.rules.Refusal;
import io.headcount.rules.Setting;
import io.headcount.rules.text.Text;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOFunction;

/** Chooses among the sheets of a workbook, or the arrays of a JSON document. */
final class Sheets {
  /** The name that stands for all. */
  static final String ALL = "*";

  private Sheets() {}

  /**
   * The sheets that were named, or else the one that has the columns. --sheet must exist in a
   * roster. A retired list follows it only if it has such a sheet.
   *
   * @throws Refusal if that is not sure
   */
  static List<Survey.Candidate> among(
      List<TableFile> all,
      Role role,
      ReadOptions options,
      IOFunction<TableFile, Survey.Candidate> look)
      throws IOException {
    boolean own = options.settings().has(role.sheet);
    List<String> wanted = options.settings().all(own ? role.sheet : Setting.SHEET);
    for (String name : own ? wanted : List.<String>of()) {
      if (!name.equals(ALL) && all.stream().noneMatch(sheet -> isCalled(sheet, name))) {
        throw new Refusal(
            wording ->
                all.get(0).file().name()
                    + " has no sheet "
                    + Text.quote(name)
                    + ". Its sheets are "
                    + names(all)
                    + ". Name one with "
                    + wording.of(options.asGiven(role.sheet))
                    + ".");
      }
    }
    List<TableFile> named =
        all.stream()
            .filter(sheet -> wanted.stream().anyMatch(name -> isCalled(sheet, name)))
            .toList();
    List<Survey.Candidate> seen = new ArrayList<>();
    for (TableFile sheet : named.isEmpty() ? all : named) {
      seen.add(look.apply(sheet));
    }
    if (own && wanted.contains(ALL)) {
      // A sheet of notes has no table. Any other that lacks the columns is asked about.
      List<Survey.Candidate> tables =
          seen.stream()
              .filter(sheet -> sheet.header().isPresent() || sheet.top().isWide())
              .toList();
      return tables.isEmpty() ? seen.subList(0, 1) : tables;
    }
    return named.isEmpty() ? List.of(theOnly(seen, role, options)) : seen;
  }

  private static Survey.Candidate theOnly(
      List<Survey.Candidate> all, Role role, ReadOptions options) {
    List<Survey.Candidate> fitting =
        Stream.<Predicate<Survey.Candidate>>of(
                sheet -> sheet.header().isPresent(),
                sheet -> role == Role.RETIRED && sheet.top().isBareList(),
                sheet -> sheet.top().isWide() && sheet.top().likeliestHeader(options).isPresent())
            .map(fits -> all.stream().filter(fits).toList())
            .filter(some -> !some.isEmpty())
            .findFirst()
            .orElse(List.of(Collections.max(all, Survey.FIT)));
    List<Survey.Candidate> visible =
        fitting.stream().filter(sheet -> sheet.table().part().orElseThrow().visible()).toList();
    List<Survey.Candidate> choice = visible.isEmpty() ? fitting : visible;
    if (choice.size() > 1) {
      List<TableFile> sheets = choice.stream().map(Survey.Candidate::table).toList();
      ProblemKind cause =
          options.isJoined()
              ? ProblemKind.WHICH_JOINED_SHEET
              : role == Role.ROSTER ? ProblemKind.WHICH_SHEET : ProblemKind.WHICH_RETIRED_SHEET;
      throw new Refusal(
          List.of(
              cause.question(
                  sheets.get(0).file().name() + ": each of " + names(sheets) + " may be it",
                  Stream.concat(sheets.stream().map(Sheets::name), Stream.of(ALL)))));
    }
    return choice.get(0);
  }

  private static boolean isCalled(TableFile sheet, String name) {
    return name(sheet).strip().equalsIgnoreCase(name.strip());
  }

  private static String name(TableFile sheet) {
    return sheet.part().orElseThrow().name();
  }

  private static String names(List<TableFile> sheets) {
    return sheets.stream().map(sheet -> Text.quote(name(sheet))).collect(joining(", "));
  }
}
