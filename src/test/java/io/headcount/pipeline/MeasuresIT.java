package io.headcount.pipeline;

import static org.assertj.core.api.Assertions.assertThat;

import io.headcount.analysis.Analysis;
import io.headcount.analysis.Column;
import io.headcount.analysis.count.Count;
import io.headcount.analysis.trend.Trend;
import io.headcount.diagnostics.Summary;
import io.headcount.output.report.Provenance;
import io.headcount.output.report.Report;
import io.headcount.output.report.Table;
import io.headcount.question.GroupCount;
import io.headcount.question.ResultRow;
import io.headcount.question.TrendRow;
import io.headcount.read.discovery.FoundInput;
import io.headcount.read.schema.ReadOptions;
import io.headcount.read.schema.Role;
import io.headcount.rules.ProblemKind;
import io.headcount.rules.Setting;
import io.headcount.rules.group.Breakdown;
import io.headcount.rules.group.JoinedColumns;
import io.headcount.rules.group.Totals;
import io.headcount.rules.measure.Fte;
import io.headcount.rules.measure.Measure;
import io.headcount.rules.settings.Settings;
import io.headcount.rules.text.DecimalMark;
import io.headcount.source.FileInput;
import io.headcount.source.Inputs;
import io.headcount.source.TableInputs;
import io.headcount.testing.InFolder;
import io.headcount.testing.TestFlink;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** A measure that the product does not know reaches every result, by being one more in the list. */
class MeasuresIT extends InFolder {

  private static final LocalDate DAY = LocalDate.of(2024, 12, 31);

  /** Pay to the cent, which may be negative. */
  private record Pay() implements Measure {

    @Override
    public String name() {
      return "pay";
    }

    @Override
    public String heading() {
      return "Pay";
    }

    @Override
    public String definition() {
      return "What those people are paid.";
    }

    @Override
    public List<Input> inputs() {
      return List.of(new Input(Setting.PER, "pay", "pay"));
    }

    @Override
    public long amount(List<String> cells, DecimalMark mark) {
      return new BigDecimal(cells.get(0))
          .setScale(2, RoundingMode.HALF_UP)
          .unscaledValue()
          .longValue();
    }

    @Override
    public int places() {
      return 2;
    }

    @Override
    public BigDecimal unit() {
      return BigDecimal.ONE;
    }

    @Override
    public ProblemKind missing() {
      return ProblemKind.UNREADABLE_NUMBER;
    }
  }

  private final Breakdown breakdown =
      new Breakdown(
          List.of(),
          List.of(),
          List.of(new Fte("hours", new BigDecimal(3), null), new Pay()),
          Totals.AMONG_ROWS,
          JoinedColumns.NONE,
          null);

  @Test
  void aCountHasAColumnForEachAndItsTotalIsDividedOnce() throws Exception {
    Count count = new Count(DAY, breakdown);

    assertThat(count.columns())
        .extracting(Column::name)
        .containsExactly("dept", "count", "fte", "pay");
    assertThat(rows(count))
        .extracting(GroupCount::asRecord)
        .containsExactly(
            "EmployeeLeft(A,1,0.33,1000.10)",
            "EmployeeLeft(B,2,0.67,90000000000.00)",
            "EmployeeLeft(C,1,0.33,-0.50)",
            "EmployeeLeft((all),4,1.33,90000000999.60)");
  }

  @Test
  void soHaveATrendAndItsReport() throws Exception {
    Trend trend =
        Trend.of(
            DAY.withDayOfYear(1), DAY, Settings.NONE.with(Setting.BY.to("year")), breakdown, false);
    List<TrendRow> rows = rows(trend);

    assertThat(trend.columns())
        .extracting(Column::name)
        .containsSubsequence("closing_fte", "closing_pay", "last_day_pay", "average_pay")
        .hasSameSizeAs(rows.get(0).cells());
    assertThat(rows.get(0).averageMeasures())
        .extracting(one -> one.rounded().toPlainString())
        .containsExactly("0.83", "1250.10");
    Report report =
        Report.ofTrend(trend, new Provenance(DAY, DAY, "", "trend", List.of()))
            .of(rows, new Summary(0, List.of(), null, List.of()));
    assertThat(report.terms()).contains(new Summary.Line("Pay", "What those people are paid."));
    assertThat(report.tables().get(0).rows().get(0).cells())
        .extracting(Table.Cell::text)
        .startsWith("B", "2", "0.67", "90,000,000,000.00");
  }

  private <R extends ResultRow> List<R> rows(Analysis<R> analysis) throws Exception {
    Path file =
        exports.file(
            "e.csv",
            "id,dept,start,end,hours,pay~1,A,2020-01-01,,1,1000.10~2,A,2020-01-01,2024-06-30,3,500~3,B,2020-01-01,,1,45000000000~4,B,2020-01-01,,1,45000000000~5,C,2020-01-01,,1,-0.5");
    ReadOptions options =
        new ReadOptions(Settings.NONE.with(Setting.EMPLOYEES.to(file)), DAY, breakdown, false);
    FileInput roster = FileInput.survey(FoundInput.of(Role.ROSTER, options), options, 0);
    Inputs inputs =
        new TableInputs(
            TestFlink.batchEnvironment(2),
            roster,
            new FileInput(Map.of(), List.of()),
            List.of(),
            List.of(),
            options);
    return new Pipeline(inputs, options.settings(), List.of(), DAY, List.of(), true, true)
        .answer(analysis, null)
        .answer()
        .results()
        .executeAndCollect(10);
  }
}
