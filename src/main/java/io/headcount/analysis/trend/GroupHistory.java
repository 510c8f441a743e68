package io.headcount.analysis.trend;

import io.headcount.question.GroupCount;
import io.headcount.question.ResultRow;
import io.headcount.question.TrendRow;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A group's count, and the months that led up to it.
 *
 * @param past the last of those months, as many as the input can show
 */
public record GroupHistory(GroupCount now, List<TrendRow> past) implements ResultRow {

  @Override
  public List<String> group() {
    return now.group();
  }

  @Override
  public List<@Nullable String> cells() {
    return now.cells();
  }

  @Override
  public String asRecord() {
    return now.asRecord();
  }
}
