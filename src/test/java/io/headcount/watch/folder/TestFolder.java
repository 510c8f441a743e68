package io.headcount.watch.folder;

import io.headcount.diagnostics.ProblemLine;
import io.headcount.read.schema.Role;
import io.headcount.watch.WatchSettings;
import io.headcount.watch.feed.Arrival;
import java.io.IOException;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.flink.types.Either;

/** Reads each file of a roster's folder once, with no job. */
public final class TestFolder {
  private final FolderSource source;
  private final Set<String> done = new HashSet<>();

  public TestFolder(Path folder, WatchSettings settings) throws IOException {
    this.source = new FolderSource(FolderFeed.at(folder.toString()), Role.ROSTER, settings);
  }

  public List<Either<Arrival, ProblemLine>> readOn() throws IOException {
    List<Either<Arrival, ProblemLine>> out = new ArrayList<>();
    for (FileVersion file : source.folder().list((name, why) -> {})) {
      FileReading reading =
          new FileReading(source, FolderSplit.toRead(file, null), InstantSource.system());
      for (boolean goesOn = done.add(file.name()); goesOn; ) {
        FileChunk portion = reading.next();
        out.addAll(portion.items());
        goesOn = portion.pause() != null;
      }
    }
    return out;
  }
}
