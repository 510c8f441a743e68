package io.headcount.steps;

import static java.util.Objects.requireNonNull;

import io.headcount.model.Employee;
import io.headcount.rules.Refusal;
import io.headcount.rules.row.BadRow;
import io.headcount.rules.row.Row;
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

  /** A failure may be temporary, as when a service is down, so only a repeated one is final. */
  private static final int RETRIES = 2;

  private final String name;
  private final UserFunction.Maker function;
  private final Steps.Place place;
  private transient UserFunction instance;

  RunStep(String name, UserFunction.Maker function, Steps.Place place) {
    this.name = name;
    this.function = function;
    this.place = place;
  }

  @Override
  public void open(OpenContext context) {
    try {
      instance = function.make(getRuntimeContext().getUserCodeClassLoader());
      if (instance.function() instanceof RichFunction rich) {
        rich.setRuntimeContext(getRuntimeContext());
        rich.open(context);
      }
    } catch (Exception | LinkageError e) {
      Throwable cause = e instanceof InvocationTargetException ? e.getCause() : e;
      throw failure("as it started", Objects.requireNonNullElse(cause, e));
    }
  }

  @Override
  public void flatMap(StepRow input, Collector<StepRow> out) {
    if (input.dropped()) {
      out.collect(input);
      return;
    }
    List<StepRow> results = new ArrayList<>();
    try {
      Collector<Employee> collector =
          new Collector<>() {
            @Override
            public void collect(Employee made) {
              requireNonNull(made, "it gave null; a filter is what drops a row");
              Row origin = results.isEmpty() ? input.row() : input.row().asAdded();
              results.add(StepRow.of(made, origin).inPlaceOf(input));
            }

            @Override
            public void close() {}
          };
      instance.asFlatMap().flatMap(input.employee(), collector);
    } catch (Exception | LinkageError | AssertionError e) {
      if (!input.onlyId()) {
        throw failure("at " + place.of(input), e);
      }
    }
    if (results.isEmpty()) {
      out.collect(input.unwanted());
    }
    results.forEach(out::collect);
  }

  @Override
  public void close() throws Exception {
    if (instance != null && instance.function() instanceof RichFunction rich) {
      rich.close();
    }
  }

  private RuntimeException failure(String when, Throwable cause) {
    Object reason =
        cause instanceof Refusal || cause instanceof BadRow ? cause.getMessage() : cause;
    Refusal refusal =
        new Refusal("The function " + name + " failed " + when + ": " + reason, cause);
    return getRuntimeContext().getTaskInfo().getAttemptNumber() < RETRIES
        ? refusal
        : Failures.withoutRestart(refusal);
  }
}
