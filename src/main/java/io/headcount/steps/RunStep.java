package io.headcount.steps;

import static java.util.Objects.requireNonNull;

import io.headcount.model.Employee;
import io.headcount.rules.Refusal;
import io.headcount.rules.row.BadRow;
import io.headcount.runtime.Failures;
import java.lang.reflect.InvocationTargetException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.apache.flink.api.common.functions.OpenContext;
import org.apache.flink.api.common.functions.RichFlatMapFunction;
import org.apache.flink.api.common.functions.RichFunction;
import org.apache.flink.util.Collector;

/** Runs a user's function on each row, and keeps with the row what the function does not see. */
final class RunStep extends RichFlatMapFunction<StepRow, StepRow> {

  /** A failure may pass, as when a service is down. One that keeps coming back is the answer. */
  private static final int RETRIES = 2;

  private final String name;
  private final UserFunction.Maker function;
  private final Steps.Place place;
  private transient UserFunction ready;

  RunStep(String name, UserFunction.Maker function, Steps.Place place) {
    this.name = name;
    this.function = function;
    this.place = place;
  }

  @Override
  public void open(OpenContext context) {
    try {
      ready = function.make(getRuntimeContext().getUserCodeClassLoader());
      if (ready.function() instanceof RichFunction rich) {
        rich.setRuntimeContext(getRuntimeContext());
        rich.open(context);
      }
    } catch (Exception | LinkageError e) {
      throw failure(
          "as it started",
          e instanceof InvocationTargetException wrapper
              ? Objects.requireNonNullElse(wrapper.getCause(), e)
              : e);
    }
  }

  @Override
  public void flatMap(StepRow entry, Collector<StepRow> out) {
    if (entry.dropped()) {
      out.collect(entry);
      return;
    }
    List<StepRow> results = new ArrayList<>();
    try {
      ready
          .asFlatMap()
          .flatMap(
              entry.employee(),
              new Collector<>() {
                @Override
                public void collect(Employee made) {
                  results.add(
                      StepRow.of(
                              requireNonNull(made, "it gave null; a filter is what drops a row"),
                              results.isEmpty() ? entry.row() : entry.row().asAdded())
                          .inPlaceOf(entry));
                }

                @Override
                public void close() {}
              });
    } catch (Exception | LinkageError | AssertionError e) {
      if (!entry.onlyId()) {
        throw failure("at " + place.of(entry), e);
      }
    }
    if (results.isEmpty()) {
      out.collect(entry.unwanted());
    }
    results.forEach(out::collect);
  }

  @Override
  public void close() throws Exception {
    if (ready != null && ready.function() instanceof RichFunction rich) {
      rich.close();
    }
  }

  private RuntimeException failure(String when, Throwable cause) {
    Refusal refusal =
        new Refusal(
            "The function "
                + name
                + " failed "
                + when
                + ": "
                + (cause instanceof Refusal || cause instanceof BadRow
                    ? cause.getMessage()
                    : cause),
            cause);
    return getRuntimeContext().getTaskInfo().getAttemptNumber() < RETRIES
        ? refusal
        : Failures.withoutRestart(refusal);
  }
}
