package io.headcount.runtime;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.flink.api.common.functions.RuntimeContext;
import org.apache.flink.api.connector.source.Boundedness;
import org.apache.flink.api.dag.Transformation;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.configuration.ReadableConfig;
import org.apache.flink.runtime.jobgraph.JobVertex;
import org.apache.flink.runtime.state.KeyGroupRangeAssignment;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.graph.StreamGraph;
import org.apache.flink.streaming.api.graph.StreamNode;
import org.apache.flink.streaming.api.operators.StreamingRuntimeContext;
import org.apache.flink.streaming.api.transformations.WithBoundedness;

/**
 * The questions about a job that Flink's public API cannot answer: its settings, whether a stream
 * ends, where a key goes, and its chains. Only this class and {@code PortlessFlink} may use what
 * Flink marks {@code @Internal}, and no record passes through either.
 */
public final class FlinkInternals {

  private FlinkInternals() {}

  /** A copy of the settings that the job will run with. */
  public static Configuration configuration(StreamExecutionEnvironment env) {
    return Configuration.fromMap(env.getConfiguration().toMap());
  }

  /** The settings that a task's job runs with. */
  public static ReadableConfig configuration(RuntimeContext task) {
    return ((StreamingRuntimeContext) task).getJobConfiguration();
  }

  /** The uids that the job's operators have so far. */
  static Set<String> uids(StreamExecutionEnvironment env) {
    return env.getTransformations().stream()
        .flatMap(step -> step.getTransitivePredecessors().stream())
        .map(Transformation::getUid)
        .filter(Objects::nonNull)
        .collect(Collectors.toSet());
  }

  /** The name of a source of this stream that never ends, if it has one. */
  public static Optional<String> unboundedSource(DataStream<?> stream) {
    for (Transformation<?> step : stream.getTransformation().getTransitivePredecessors()) {
      if (step instanceof WithBoundedness source
          && source.getBoundedness() != Boundedness.BOUNDED) {
        return Optional.of(step.getName());
      }
    }
    return Optional.empty();
  }

  /**
   * Keys of which each subtask gets one, in an operator whose maximum parallelism is its
   * parallelism. Were Flink to spread keys otherwise, only the balance would suffer.
   */
  public static int[] oneKeyPerSubtask(int parallelism) {
    int[] keys = new int[parallelism];
    for (int key = 1, found = 0; found < parallelism; key++) {
      int subtask =
          KeyGroupRangeAssignment.assignKeyToParallelOperator(key, parallelism, parallelism);
      if (keys[subtask] == 0) {
        keys[subtask] = key;
        found++;
      }
    }
    return keys;
  }

  /**
   * A line for each chain of operators that run in one thread, sources first. The job can still be
   * run afterwards.
   */
  public static List<String> chains(StreamExecutionEnvironment env, ClassLoader userCode) {
    StreamGraph graph = env.getStreamGraph(false);
    List<String> chains = new ArrayList<>();
    for (JobVertex vertex :
        graph.getJobGraph(userCode, null).getVerticesSortedTopologicallyFromSources()) {
      String group = "default";
      for (StreamNode node : graph.getStreamNodes()) {
        if ((vertex.getName() + " ->").startsWith(node.getOperatorName() + " ->")) {
          group = node.getSlotSharingGroup();
          break;
        }
      }
      int parallelism =
          vertex.getParallelism() > 0 ? vertex.getParallelism() : env.getParallelism();
      String slots = group.equals("default") ? "" : ", slots " + group;
      chains.add("parallelism " + parallelism + slots + ": " + vertex.getName());
    }
    return chains;
  }

  /** False under {@code flink run}. Unlike making an environment, asking reads no setting. */
  public static boolean hasNoCluster() {
    return StreamExecutionEnvironment.areExplicitEnvironmentsAllowed();
  }
}
