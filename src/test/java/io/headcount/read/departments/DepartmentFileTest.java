package io.headcount.read.departments;

import static io.headcount.read.xlsx.TinyWorkbook.row;
import static io.headcount.read.xlsx.TinyWorkbook.rows;
import static io.headcount.read.xlsx.TinyWorkbook.text;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.headcount.read.xlsx.TinyWorkbook;
import io.headcount.rules.Setting;
import io.headcount.rules.group.Breakdown;
import io.headcount.rules.settings.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DepartmentFileTest {
  @TempDir Path folder;

  @Test
  void aHiddenSheetMayBeTheLookup() throws IOException {
    TinyWorkbook book = new TinyWorkbook().hiddenSheet("Lookup", salesIn(text("Front")));
    Path file = book.write(folder.resolve("departments.xlsx"));
    assertThat(load(file).values()).containsExactly("Front");

    book.sheet("Report", salesIn(text("Kim"))).write(file);
    assertThatThrownBy(() -> load(file)).hasMessageContaining("more than one sheet with a table");
  }

  @Test
  void namesAFormulaWithoutAValue() throws IOException {
    Path file =
        new TinyWorkbook()
            .sheet("A", salesIn("><f>X</f>"))
            .write(folder.resolve("departments.xlsx"));

    assertThatThrownBy(() -> load(file))
        .hasMessageContaining("line 2: a formula has no stored value");
  }

  @Test
  void refusesALineThatIsTooShort() throws IOException {
    Path file =
        Files.writeString(folder.resolve("departments.csv"), "dept,division\nSales,Front\nLegal");

    assertThatThrownBy(() -> load(file))
        .hasMessageContaining("line 3: the row does not fit the header");
  }

  private static String salesIn(String division) {
    return rows(row(text("Department"), text("Division")), row(text("Sales"), division));
  }

  private static Map<String, String> load(Path file) throws IOException {
    return DepartmentFile.in(Settings.NONE.with(Setting.DEPARTMENTS.to(file)))
        .orElseThrow()
        .load(Breakdown.NONE);
  }
}
