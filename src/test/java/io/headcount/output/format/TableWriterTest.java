package io.headcount.output.format;

import static org.assertj.core.api.Assertions.assertThat;

import io.headcount.analysis.Column;
import io.headcount.diagnostics.Notes;
import io.headcount.question.GroupCount;
import io.headcount.question.Measured;
import io.headcount.question.Planned;
import io.headcount.rules.MeasureKind;
import java.io.IOException;
import java.io.StringWriter;
import java.math.BigDecimal;
import java.util.List;
import org.junit.jupiter.api.Test;

class TableWriterTest {

  @Test
  void aTableWiderThanTheScreenIsCutIntoPanelsThatEachNameTheirRows() throws IOException {
    StringWriter out = new StringWriter();
    TableWriter table =
        new TableWriter(
            List.of(
                Column.text("dept"),
                Column.number("count"),
                new Column("fte", Column.Kind.HUNDREDTHS)),
            14,
            out);
    table.row(
        new GroupCount(
            List.of("Sales"),
            12,
            List.of(new Measured("fte", MeasureKind.SUM, new BigDecimal("10.5"), BigDecimal.ONE)),
            Planned.NONE));
    table.finish(new Notes(0, "", 0, List.of(), List.of(), List.of()));
    assertThat(out).hasToString("dept   People\nSales      12\n\ndept     fte\nSales  10.50\n");
  }
}
