package io.headcount.steps;

import io.headcount.batch.RosterShard;
import io.headcount.batch.ShardPacker;
import io.headcount.diagnostics.AuditSettings;
import io.headcount.rules.Refusal;
import io.headcount.rules.Setting;
import io.headcount.rules.text.Text;
import io.headcount.runtime.Operators;
import java.io.Serializable;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.stream.Stream;
import org.apache.flink.api.common.functions.FilterFunction;
import org.apache.flink.api.common.functions.FlatMapFunction;
import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.streaming.api.datastream.DataStream;

/** Puts the user's steps in front of the count. */
public final class Steps {

  private Steps() {}

  /** Says where a row is from, for the message when a function fails on it. */
  public interface Place extends Serializable {
    String of(StepRow row);
  }

  /** Runs the steps in order. */
  public static DataStream<StepRow> apply(DataStream<StepRow> rows, List<Step> steps, Place place) {
    DataStream<StepRow> stepped = rows;
    for (Step step : steps) {
      stepped = step.applyTo(stepped, place);
    }
    return stepped;
  }

  /** Runs the steps in order, and packs what comes out. */
  public static DataStream<RosterShard> apply(
      DataStream<StepRow> rows, List<Step> steps, int shards, AuditSettings settings) {
    boolean exactIds = settings.rules().exactIds();
    DataStream<StepRow> stepped =
        apply(rows, steps, one -> settings.origins().describe(one.row().position()));
    return Operators.named(
        stepped.map(one -> ShardPacker.alone(one.row(), shards, exactIds), RosterShard.TYPE),
        "pack-rows",
        "Pack rows");
  }

  /**
   * Makes a step of a function class that is known only by name.
   *
   * @throws Refusal if no task could make a function of it
   */
  public static Step ofClass(String className, ClassLoader userCode) {
    String subject = "The transform " + Text.quote(className);
    try {
      Class<?> type = Class.forName(className, false, userCode);
      if (Stream.of(MapFunction.class, FilterFunction.class, FlatMapFunction.class)
          .noneMatch(form -> form.isAssignableFrom(type))) {
        throw new Refusal(
            subject
                + " must implement Flink's MapFunction, FilterFunction or FlatMapFunction over Employee.");
      }
      if (!Modifier.isPublic(type.getModifiers())
          || Modifier.isAbstract(type.getModifiers())
          || Stream.of(type.getConstructors())
              .noneMatch(constructor -> constructor.getParameterCount() == 0)) {
        throw new Refusal(
            subject + " must be a public class with a public constructor that takes nothing.");
      }
      return Step.of(className, UserFunction.ofClass(className));
    } catch (ClassNotFoundException e) {
      throw new Refusal(
          "%s was not found. Give its full name, such as com.example.Outer$Inner, and its JAR with %s."
              .formatted(subject, Setting.JAR),
          e);
    } catch (LinkageError e) {
      String message = "%s cannot be loaded: %s. Give every JAR that it needs with %s.";
      throw new Refusal(message.formatted(subject, e, Setting.JAR), e);
    }
  }
}
