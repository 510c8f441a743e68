package io.headcount.flow;

import java.util.Locale;
import org.apache.flink.streaming.api.datastream.DataStreamSink;
import org.apache.flink.streaming.api.datastream.SingleOutputStreamOperator;

/** Gives every operator a name for people and a uid for Flink. */
public final class Operators {

  private Operators() {}

  /** The uid is the name in lower case with hyphens. */
  public static <T> SingleOutputStreamOperator<T> named(
      SingleOutputStreamOperator<T> operator, String name) {
    return operator.name(name).uid(uid(name));
  }

  public static <T> DataStreamSink<T> named(DataStreamSink<T> sink, String name) {
    return sink.name(name).uid(uid(name));
  }

  private static String uid(String name) {
    return name.toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\p{N}]+", "-");
  }
}
