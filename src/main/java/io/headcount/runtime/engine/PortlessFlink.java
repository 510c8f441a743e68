package io.headcount.runtime.engine;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ScheduledExecutorService;
import org.apache.flink.api.common.JobID;
import org.apache.flink.api.common.JobSubmissionResult;
import org.apache.flink.api.java.tuple.Tuple2;
import org.apache.flink.client.deployment.executors.PipelineExecutorUtils;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.configuration.TaskManagerOptions;
import org.apache.flink.core.execution.JobClient;
import org.apache.flink.core.fs.Path;
import org.apache.flink.runtime.blob.BlobServer;
import org.apache.flink.runtime.blob.PermanentBlobKey;
import org.apache.flink.runtime.blob.TransientBlobService;
import org.apache.flink.runtime.dispatcher.DispatcherGateway;
import org.apache.flink.runtime.dispatcher.MemoryExecutionGraphInfoStore;
import org.apache.flink.runtime.dispatcher.SessionDispatcherFactory;
import org.apache.flink.runtime.dispatcher.runner.DefaultDispatcherRunnerFactory;
import org.apache.flink.runtime.entrypoint.component.DefaultDispatcherResourceManagerComponentFactory;
import org.apache.flink.runtime.entrypoint.component.DispatcherResourceManagerComponentFactory;
import org.apache.flink.runtime.leaderelection.LeaderElection;
import org.apache.flink.runtime.minicluster.MiniCluster;
import org.apache.flink.runtime.minicluster.MiniClusterConfiguration;
import org.apache.flink.runtime.minicluster.MiniClusterJobClient;
import org.apache.flink.runtime.resourcemanager.ResourceManagerGateway;
import org.apache.flink.runtime.resourcemanager.StandaloneResourceManagerFactory;
import org.apache.flink.runtime.rest.RestEndpointFactory;
import org.apache.flink.runtime.rest.handler.RestHandlerConfiguration;
import org.apache.flink.runtime.rest.handler.RestHandlerSpecification;
import org.apache.flink.runtime.rest.handler.legacy.metrics.MetricFetcher;
import org.apache.flink.runtime.rpc.FatalErrorHandler;
import org.apache.flink.runtime.rpc.RpcSystem;
import org.apache.flink.runtime.rpc.RpcUtils;
import org.apache.flink.runtime.webmonitor.WebMonitorEndpoint;
import org.apache.flink.runtime.webmonitor.retriever.LeaderGatewayRetriever;
import org.apache.flink.shaded.netty4.io.netty.channel.ChannelInboundHandler;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.graph.ExecutionPlan;
import org.apache.flink.streaming.api.graph.StreamGraph;
import org.apache.flink.util.InstantiationUtil;
import org.apache.flink.util.Reference;
import org.jspecify.annotations.Nullable;

/**
 * A Flink within this process that listens on no port, and outlives a job. Flink has no setting for
 * either, so this class may use what Flink marks {@code @Internal}.
 */
public final class PortlessFlink {

  /**
   * It is never closed, since Flink would close its class loader while its last threads and its
   * shutdown hook can still need a class. Loading it is also the slowest part of a start.
   */
  private @Nullable RpcSystem rpc;

  private @Nullable MiniCluster cluster;
  private Configuration clusterSettings = new Configuration();

  PortlessFlink() {}

  /** An environment whose job runs on such a Flink. */
  static class Environment extends StreamExecutionEnvironment {

    private final PortlessFlink flink;
    private final Configuration settings;
    private @Nullable JobClient job;

    Environment(PortlessFlink flink, Configuration settings) {
      super(settings);
      this.flink = flink;
      this.settings = settings;
    }

    /** Null until it has been submitted. */
    @Nullable JobClient job() {
      return job;
    }

    /** No interrupt ends the wait, so that a job which was submitted can always be cancelled. */
    @Override
    public JobClient executeAsync(StreamGraph given) throws Exception {
      StreamGraph graph = PipelineExecutorUtils.getStreamGraph(given, configuration);
      graph.serializeUserDefinedInstances();
      MiniCluster cluster = flink.runningWith(settings, graph.getMaximumParallelism());
      JobID id = cluster.submitJob(graph).join().getJobID();
      job =
          new MiniClusterJobClient(
              id,
              cluster,
              getUserClassloader(),
              MiniClusterJobClient.JobFinalizationBehavior.NOTHING);
      return job;
    }
  }

  boolean isRunning() {
    return cluster != null && cluster.isRunning();
  }

  void stop() {
    if (cluster != null) {
      cluster.closeAsync().exceptionally(alreadyBroken -> null).join();
      cluster = null;
    }
  }

  /**
   * Flink takes its slots and its memory as it starts, so a job with other settings restarts it.
   */
  private MiniCluster runningWith(Configuration settings, int parallelism) throws Exception {
    int slots =
        settings.getOptional(TaskManagerOptions.NUM_TASK_SLOTS).orElse(Math.max(1, parallelism));
    Configuration wanted =
        new Configuration(settings).set(TaskManagerOptions.NUM_TASK_SLOTS, slots);
    if (!isRunning() || !wanted.equals(clusterSettings)) {
      stop();
      rpc = rpc == null ? RpcSystem.load(wanted) : rpc;
      clusterSettings = wanted;
      cluster =
          new PortlessCluster(
              new MiniClusterConfiguration.Builder()
                  .setConfiguration(wanted)
                  .setNumTaskManagers(wanted.get(TaskManagerOptions.MINI_CLUSTER_NUM_TASK_MANAGERS))
                  .setNumSlotsPerTaskManager(slots)
                  .build(),
              rpc);
      cluster.start();
    }
    return requireNonNull(cluster);
  }

  /**
   * Flink's REST and BLOB servers have no login and cannot be turned off. Both are closed as they
   * open, before there is a job, and the job's files go straight into the BLOB store.
   */
  private static final class PortlessCluster extends MiniCluster {
    /**
     * The store spreads its entries over four parts, and a client may still ask for the last job's.
     */
    private static final int ENDED_JOBS_KEPT = 8;

    private @Nullable BlobServer blobs;

    PortlessCluster(MiniClusterConfiguration settings, RpcSystem rpc) {
      super(settings, () -> Reference.borrowed(rpc));
    }

    /** Put off until the BLOB server is closed, which would else listen all the while. */
    @Override
    public void startTaskManager() {}

    @Override
    protected DispatcherResourceManagerComponentFactory
        createDispatcherResourceManagerComponentFactory() {
      DispatcherResourceManagerComponentFactory usual =
          new DefaultDispatcherResourceManagerComponentFactory(
              DefaultDispatcherRunnerFactory.createSessionRunner(SessionDispatcherFactory.INSTANCE),
              StandaloneResourceManagerFactory.getInstance(),
              (RestEndpointFactory<DispatcherGateway>) this::closedEndpoint);
      // A MiniCluster would keep the graph of every job that has ended, at about a megabyte each.
      return (settings,
          id,
          io,
          rpc,
          availability,
          blobServer,
          heartbeats,
          tokens,
          metrics,
          everyGraph,
          queries,
          enrichers,
          onFatalError) ->
          usual.create(
              settings,
              id,
              io,
              rpc,
              availability,
              blobServer,
              heartbeats,
              tokens,
              metrics,
              new MemoryExecutionGraphInfoStore(Duration.ZERO, ENDED_JOBS_KEPT, null, null),
              queries,
              enrichers,
              onFatalError);
    }

    private WebMonitorEndpoint<DispatcherGateway> closedEndpoint(
        Configuration settings,
        LeaderGatewayRetriever<DispatcherGateway> dispatcher,
        LeaderGatewayRetriever<ResourceManagerGateway> resourceManager,
        TransientBlobService blobService,
        ScheduledExecutorService executor,
        MetricFetcher metrics,
        LeaderElection election,
        FatalErrorHandler onFatalError)
        throws Exception {
      blobs = (BlobServer) blobService;
      blobs.close();
      super.startTaskManager();
      RestHandlerConfiguration rest = RestHandlerConfiguration.fromConfiguration(settings);
      return new WebMonitorEndpoint<>(
          dispatcher,
          settings,
          rest,
          resourceManager,
          blobService,
          executor,
          metrics,
          election,
          RestEndpointFactory.createExecutionGraphCache(rest),
          onFatalError) {
        @Override
        protected List<Tuple2<RestHandlerSpecification, ChannelInboundHandler>> initializeHandlers(
            CompletableFuture<String> address) {
          return new ArrayList<>();
        }

        @Override
        @SuppressWarnings("FutureReturnValueIgnored") // The cluster waits for it as it ends.
        public void startInternal() {
          closeAsync();
        }
      };
    }

    @Override
    public CompletableFuture<JobSubmissionResult> submitJob(ExecutionPlan given) {
      ExecutionPlan job = InstantiationUtil.cloneUnchecked(given);
      // As it starts, the dispatcher deletes the files of every job that it does not know.
      DispatcherGateway dispatcher = getDispatcherGatewayFuture().join();
      try {
        for (Path jar : job.getUserJars()) {
          job.addUserJarBlobKey(store(job, jar));
        }
        for (var file : Map.copyOf(job.getUserArtifacts()).entrySet()) {
          job.setUserArtifactBlobKey(file.getKey(), store(job, new Path(file.getValue().filePath)));
        }
      } catch (IOException e) {
        return CompletableFuture.failedFuture(e);
      }
      job.writeUserArtifactEntriesToConfiguration();
      return dispatcher
          .submitJob(job, RpcUtils.INF_TIMEOUT)
          .thenApply(accepted -> new JobSubmissionResult(job.getJobID()));
    }

    private PermanentBlobKey store(ExecutionPlan job, Path file) throws IOException {
      try (InputStream in = file.getFileSystem().open(file)) {
        return requireNonNull(blobs).putPermanent(job.getJobID(), in);
      }
    }
  }
}
