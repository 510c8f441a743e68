package io.headcount.runtime.engine;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ScheduledExecutorService;
import java.util.function.Consumer;
import org.apache.flink.api.common.JobSubmissionResult;
import org.apache.flink.api.java.tuple.Tuple2;
import org.apache.flink.client.deployment.executors.LocalExecutor;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.core.execution.JobClient;
import org.apache.flink.core.fs.Path;
import org.apache.flink.runtime.blob.BlobServer;
import org.apache.flink.runtime.blob.PermanentBlobKey;
import org.apache.flink.runtime.blob.TransientBlobService;
import org.apache.flink.runtime.dispatcher.DispatcherGateway;
import org.apache.flink.runtime.dispatcher.SessionDispatcherFactory;
import org.apache.flink.runtime.dispatcher.runner.DefaultDispatcherRunnerFactory;
import org.apache.flink.runtime.entrypoint.component.DefaultDispatcherResourceManagerComponentFactory;
import org.apache.flink.runtime.entrypoint.component.DispatcherResourceManagerComponentFactory;
import org.apache.flink.runtime.leaderelection.LeaderElection;
import org.apache.flink.runtime.minicluster.MiniCluster;
import org.apache.flink.runtime.minicluster.MiniClusterConfiguration;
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
import org.apache.flink.streaming.api.environment.LocalStreamEnvironment;
import org.apache.flink.streaming.api.graph.ExecutionPlan;
import org.apache.flink.streaming.api.graph.StreamGraph;
import org.apache.flink.util.InstantiationUtil;
import org.apache.flink.util.Reference;
import org.jspecify.annotations.Nullable;

/**
 * A Flink within this process that listens on no port. Flink has no setting for that, so this class
 * may use what Flink marks {@code @Internal}.
 */
public final class PortlessFlink {

  private PortlessFlink() {}

  /** An environment whose job runs in this process and listens on no port. */
  static final class Environment extends LocalStreamEnvironment {
    private final File scratch;
    private final Consumer<AutoCloseable> onStart;

    /** {@code onStart} gets the means to end that Flink and wait for it. */
    Environment(Configuration settings, File scratch, Consumer<AutoCloseable> onStart) {
      super(settings);
      this.scratch = scratch;
      this.onStart = onStart;
    }

    /** A folder that lasts as long as the run. */
    File scratch() {
      return scratch;
    }

    @Override
    public JobClient executeAsync(StreamGraph job) throws Exception {
      return LocalExecutor.createWithFactory(
              configuration,
              wanted -> {
                MiniCluster cluster = new PortlessCluster(wanted);
                onStart.accept(cluster);
                return cluster;
              })
          .execute(job, configuration, getUserClassloader())
          .get();
    }
  }

  /**
   * Flink's REST and BLOB servers have no login and cannot be turned off. Both are closed as they
   * open, before there is a job, and the job's files go straight into the BLOB store.
   */
  private static final class PortlessCluster extends MiniCluster {
    private @Nullable BlobServer blobs;

    PortlessCluster(MiniClusterConfiguration settings) {
      // Flink would close its RPC system's class loader while that system's last threads and its
      // shutdown hook can still need a class.
      super(settings, () -> Reference.borrowed(RpcSystem.load(settings.getConfiguration())));
    }

    /** Put off until the BLOB server is closed, which would else listen all the while. */
    @Override
    public void startTaskManager() {}

    @Override
    protected DispatcherResourceManagerComponentFactory
        createDispatcherResourceManagerComponentFactory() {
      return new DefaultDispatcherResourceManagerComponentFactory(
          DefaultDispatcherRunnerFactory.createSessionRunner(SessionDispatcherFactory.INSTANCE),
          StandaloneResourceManagerFactory.getInstance(),
          (RestEndpointFactory<DispatcherGateway>) this::closedEndpoint);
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
