package io.headcount.run.trial;

import io.headcount.read.discovery.SurveyedFile;
import io.headcount.read.roles.Layout;
import io.headcount.read.schema.Role;
import io.headcount.rules.Form;
import io.headcount.rules.Option;
import io.headcount.rules.Setting;
import io.headcount.rules.settings.Condition;
import io.headcount.rules.words.Words;
import java.util.List;
import java.util.Optional;

/** A column that a choice names, with what it holds in the trial's rows. */
record SeenColumn(Layout layout, int index, ColumnContents contents) {

  /** The column that an option names, or nothing if it names none or no file has it. */
  static Optional<SeenColumn> of(Option option, List<SurveyedFile> files) {
    Form.Kind kind = option.setting().form().kind();
    if (kind != Form.Kind.COLUMN && kind != Form.Kind.CONDITION) {
      return Optional.empty();
    }
    String name =
        kind == Form.Kind.COLUMN ? option.value() : Condition.parse(option.value()).column();
    Role role = Role.of(option.setting());
    Layout layout =
        files.stream()
            .map(SurveyedFile::layout)
            .filter(one -> one.role() == role && one.header().named(name).size() == 1)
            .findFirst()
            .orElse(null);
    if (layout == null || name.equals(Setting.NONE)) {
      return Optional.empty();
    }
    int index = layout.header().named(name).get(0);
    ColumnContents contents = new ColumnContents(layout, index);
    layout.profile().forEachRow(contents::add);
    return Optional.of(new SeenColumn(layout, index, contents));
  }

  boolean nameSays(Words heading) {
    return layout.header().parts(index).contains(heading);
  }

  String name() {
    return layout.header().typed(index);
  }
}
