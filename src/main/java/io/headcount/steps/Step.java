package io.headcount.steps;

import io.headcount.model.Employee;
import io.headcount.runtime.Operators;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.apache.flink.api.common.functions.FilterFunction;
import org.apache.flink.api.common.functions.FlatMapFunction;
import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.datastream.SingleOutputStreamOperator;

/**
 * A function of your own over roster rows, and where in the job it runs. By default it is chained
 * to the operator before it. A step is immutable: each placement method returns a new one.
 *
 * <p>The function may be a class, a lambda or a method reference, and needs no type hints. A rich
 * function gets {@code open} and {@code close}.
 */
public final class Step {

  private final String name;
  private final UserFunction.Maker function;
  private final boolean rebalanced;
  private final List<Consumer<SingleOutputStreamOperator<StepRow>>> placements;

  private Step(
      String name,
      UserFunction.Maker function,
      boolean rebalanced,
      List<Consumer<SingleOutputStreamOperator<StepRow>>> placements) {
    this.name = name;
    this.function = function;
    this.rebalanced = rebalanced;
    this.placements = placements;
  }

  static Step of(String name, UserFunction.Maker function) {
    return new Step(name, function, false, List.of());
  }

  public static Step map(String name, MapFunction<Employee, Employee> function) {
    return of(name, UserFunction.ofMap(function));
  }

  /** A row that it rejects counts as filtered, and still ends the person's earlier row. */
  public static Step filter(String name, FilterFunction<Employee> function) {
    return of(name, UserFunction.ofFilter(function));
  }

  /** A row for which it emits nothing counts as filtered. */
  public static Step flatMap(String name, FlatMapFunction<Employee, Employee> function) {
    return of(name, UserFunction.ofFlatMap(function));
  }

  public String name() {
    return name;
  }

  /** Keeps the step from being chained to the operator before it, but not to the one after. */
  public Step startNewChain() {
    return placed(SingleOutputStreamOperator::startNewChain);
  }

  /** Keeps the step from being chained to any other operator. */
  public Step standAlone() {
    return placed(SingleOutputStreamOperator::disableChaining);
  }

  /** Spreads the rows evenly first, for a costly function after a source that cannot be split. */
  public Step afterRebalance() {
    return new Step(name, function, true, placements);
  }

  public Step parallelism(int subtasks) {
    return placed(operator -> operator.setParallelism(subtasks));
  }

  public Step slotSharingGroup(String group) {
    return placed(operator -> operator.slotSharingGroup(group));
  }

  DataStream<StepRow> applyTo(DataStream<StepRow> rows, Steps.Place place) {
    RunStep run = new RunStep(name, function, place);
    SingleOutputStreamOperator<StepRow> operator =
        (rebalanced ? rows.rebalance() : rows).flatMap(run, StepRow.TYPE);
    Operators.named(operator, "user-step", name);
    placements.forEach(placement -> placement.accept(operator));
    return operator;
  }

  private Step placed(Consumer<SingleOutputStreamOperator<StepRow>> placement) {
    List<Consumer<SingleOutputStreamOperator<StepRow>>> all = new ArrayList<>(placements);
    all.add(placement);
    return new Step(name, function, rebalanced, all);
  }
}
