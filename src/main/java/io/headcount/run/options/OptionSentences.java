package io.headcount.run.options;

import io.headcount.output.report.Provenance;
import io.headcount.rules.Option;
import io.headcount.rules.Setting;
import io.headcount.rules.group.Sharing;
import io.headcount.rules.settings.Settings;
import io.headcount.sql.ResultQuery;
import io.headcount.sql.TablesFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Tells a report's reader what each option on the command line did to the numbers. */
public final class OptionSentences {
  /** A hint sets a connector's options, under keys that no list of secrets can foresee. */
  private static final Pattern SQL_HINT =
      Pattern.compile("/\\*\\+(?:'[^']*+'|[^'*]|\\*(?!/))*+\\*/");

  private static final Set<Setting> NAME_PARTS =
      Set.of(Setting.EMPLOYEES, Setting.RETIRED, Setting.SHEET, Setting.RETIRED_SHEET);

  private OptionSentences() {}

  /** {@code redact} masks the secrets of the --tables file. */
  public static List<Provenance.Given> of(Settings settings, UnaryOperator<String> redact) {
    List<Provenance.Given> options = new ArrayList<>();
    for (Setting setting : settings.given().stream().map(Option::setting).distinct().toList()) {
      // Each of several files or sheets may be named for a part of the company.
      boolean isHidden =
          Sharing.in(settings).hidesInput()
              && NAME_PARTS.contains(setting)
              && settings.all(setting).size() > 1;
      Stream<String> values =
          isHidden
              ? Stream.empty()
              : settings.all(setting).stream().flatMap(one -> shown(setting, one));
      String effect = setting.effect(settings.text(setting).orElseThrow());
      if (!effect.isEmpty()) {
        options.add(new Provenance.Given(setting.toString(), values.map(redact).toList(), effect));
      }
    }
    return options;
  }

  private static Stream<String> shown(Setting setting, String value) {
    if (setting == Setting.SQL) {
      String sql = SQL_HINT.matcher(ResultQuery.parse(value).sql()).replaceAll("/*+ ****** */");
      return Stream.of(new TablesFile("", sql).redact(sql));
    }
    return switch (setting.form().kind()) {
      case SWITCH -> Stream.empty();
      case PAIR -> Stream.of(value.substring(0, value.indexOf('=')));
      default -> Stream.of(value);
    };
  }
}
