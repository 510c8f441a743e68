package io.headcount.example;

import io.headcount.count.CountPipeline;
import io.headcount.count.Records;
import io.headcount.flow.Findings;
import io.headcount.flow.Operators;
import io.headcount.model.Employee;
import io.headcount.model.RetireId;
import io.headcount.pack.RetireBlock;
import io.headcount.pack.ShardBlock;
import io.headcount.pack.ShardPacker;
import io.headcount.result.Briefing;
import io.headcount.result.Outcome;
import io.headcount.result.Question;
import io.headcount.rules.CountRules;
import java.time.Duration;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.connector.datagen.source.DataGeneratorSource;
import org.apache.flink.connector.datagen.source.GeneratorFunction;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** Seven employees and two retire ids, from sources that can each be held back. */
public final class Example {

  private static final List<Employee> EMPLOYEES =
      List.of(
          new Employee("1", "dept1"),
          new Employee("2", "dept2"),
          new Employee("3", "dept3"),
          new Employee("4", "dept1"),
          new Employee("5", "dept2"),
          new Employee("6", "dept3"),
          new Employee("7", "dept4"));
  private static final List<RetireId> RETIRED = List.of(new RetireId("2"), new RetireId("6"));

  private static final int SHARDS = 8;

  private Example() {}

  /** The running count. Neither delay changes it. */
  public static DataStream<Outcome> count(
      StreamExecutionEnvironment env, Duration employeeDelay, Duration retireDelay) {
    DataStream<ShardBlock> employees =
        delayed(
            env,
            "employees",
            EMPLOYEES.size(),
            employeeDelay,
            ShardBlock.TYPE,
            line ->
                new ShardPacker(SHARDS, false)
                    .alone(Records.toRow(EMPLOYEES.get(line.intValue()), line)));
    DataStream<RetireBlock> retired =
        delayed(
            env,
            "retire ids",
            RETIRED.size(),
            retireDelay,
            RetireBlock.TYPE,
            line -> Records.toBlock(RETIRED.get(line.intValue()), line, false));
    CountRules rules = CountRules.defaults(LocalDate.now(ZoneId.systemDefault()));
    return CountPipeline.count(
        employees, retired, new Findings(Briefing.ofStreams(rules, new Question.Running())));
  }

  /** The subtasks share the lines out, so each is emitted once at any parallelism. */
  private static <T> DataStream<T> delayed(
      StreamExecutionEnvironment env,
      String name,
      int lines,
      Duration delay,
      TypeInformation<T> type,
      GeneratorFunction<Long, T> line) {
    DataGeneratorSource<T> source =
        new DataGeneratorSource<>(line, lines, new DelayedStart(delay), type);
    return Operators.named(
        env.fromSource(source, WatermarkStrategy.noWatermarks(), name), "Read " + name);
  }
}
