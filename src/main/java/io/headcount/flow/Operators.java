package io.headcount.flow;

import java.io.Serializable;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.WeakHashMap;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.api.connector.sink2.Sink;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.datastream.SingleOutputStreamOperator;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** Gives every operator a name for people and a uid for Flink. */
public final class Operators {

  /** One job may hold two counts, or one step twice, and uids must still differ. */
  private static final Map<StreamExecutionEnvironment, Map<String, Integer>> USES_BY_JOB =
      new WeakHashMap<>();

  private Operators() {}

  /** The uid is the name in lower case with hyphens, and a number from its second use on. */
  public static <T> SingleOutputStreamOperator<T> named(
      SingleOutputStreamOperator<T> operator, String name) {
    return operator.name(name).uid(uid(operator.getExecutionEnvironment(), name));
  }

  /** A record's place among those of its key. */
  public interface Rank<T> extends Serializable {
    long of(T record);
  }

  /** Makes the rank each record's timestamp, by which BATCH mode sorts the records of a key. */
  public static <T> DataStream<T> orderedBy(DataStream<T> stream, Rank<T> rank, String name) {
    return named(
        stream.assignTimestampsAndWatermarks(
            WatermarkStrategy.<T>noWatermarks()
                .withTimestampAssigner((record, previous) -> rank.of(record))),
        name);
  }

  /** Ends a stream in a sink that has a single subtask. */
  public static <T> void endIn(DataStream<T> stream, Sink<T> sink, String name) {
    stream
        .sinkTo(sink)
        .name(name)
        .uid(uid(stream.getExecutionEnvironment(), name))
        .setParallelism(1);
  }

  private static synchronized String uid(StreamExecutionEnvironment env, String name) {
    String uid = name.toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\p{N}]+", "-");
    int use = USES_BY_JOB.computeIfAbsent(env, job -> new HashMap<>()).merge(uid, 1, Integer::sum);
    return use == 1 ? uid : uid + "#" + use;
  }
}
