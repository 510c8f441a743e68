package io.headcount.runtime.engine;

import java.io.File;
import java.io.IOException;
import java.io.Serializable;
import org.apache.commons.io.FileUtils;
import org.apache.flink.api.common.functions.RuntimeContext;
import org.apache.flink.core.fs.Path;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.jspecify.annotations.Nullable;

/**
 * A file of the client's, of which every task can open a copy. It goes through Flink's distributed
 * cache, except in a local run: a Flink that has cached a file takes five seconds to end.
 *
 * @param localCopy null if the cache has it
 */
public record ShippedFile(String cacheName, @Nullable File localCopy) implements Serializable {

  public static ShippedFile of(StreamExecutionEnvironment env, Path file) throws IOException {
    String cacheName = "headcount-file-" + env.getCachedFiles().size();
    if (env instanceof LocalFlink.Environment local) {
      File copy = local.newFile();
      FileUtils.copyInputStreamToFile(file.getFileSystem().open(file), copy);
      return new ShippedFile(cacheName, copy);
    }
    env.registerCachedFile(file.toString(), cacheName);
    return new ShippedFile(cacheName, null);
  }

  public File copyFor(RuntimeContext task) {
    return localCopy != null ? localCopy : task.getDistributedCache().getFile(cacheName);
  }
}
