package io.headcount.testing;

import static org.assertj.core.api.Assertions.assertThatNoException;

import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;

/** S3Proxy on loopback, with the bucket {@code staff} kept in a folder. */
public final class S3Server implements AutoCloseable {

  private final int port = ProcessCluster.freePort();
  private final String secret = UUID.randomUUID().toString();
  private final Path bucket;
  private final Process process;

  public S3Server(Path home) throws IOException {
    bucket = Files.createDirectories(home.resolve("buckets/staff"));
    Path settings =
        new Folder(home)
            .file(
                "s3proxy.conf",
                "s3proxy.endpoint=http://127.0.0.1:" + port,
                "s3proxy.authorization=aws-v2-or-v4",
                "s3proxy.identity=test",
                "s3proxy.credential=" + secret,
                "jclouds.provider=filesystem",
                "jclouds.filesystem.basedir=" + bucket.getParent());
    process =
        Run.javaCommand(
                "-XX:TieredStopAtLevel=1",
                "-jar",
                "target/s3-server/s3proxy.jar",
                "--properties",
                settings)
            .redirectErrorStream(true)
            .redirectOutput(home.resolve("s3proxy.log").toFile())
            .start();
  }

  /** With the provider named, Flink looks for a login nowhere else. */
  public List<String> flinkSettings() {
    return List.of(
        "s3.endpoint: http://127.0.0.1:" + port,
        "s3.endpoint.region: us-east-1",
        "s3.path.style.access: true",
        "s3.aws.credentials.provider: org.apache.hadoop.fs.s3a.SimpleAWSCredentialsProvider",
        // A file that a test puts into the folder has no ETag.
        "s3.change.detection.version.required: false",
        "s3.access-key: test",
        "s3.secret-key: " + secret);
  }

  /** Waits until the server answers. */
  public Path bucket() {
    Await.until(
        () ->
            assertThatNoException()
                .isThrownBy(() -> new Socket(InetAddress.getLoopbackAddress(), port).close()));
    return bucket;
  }

  @Override
  public void close() {
    process.destroyForcibly().onExit().join();
  }
}
