package io.headcount.watch.folder;

import io.headcount.watch.WatchProblem;
import io.headcount.watch.state.StateFormat;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.List;
import org.apache.commons.io.function.IOBiConsumer;
import org.apache.commons.io.function.IOBiFunction;
import org.apache.commons.io.function.IOConsumer;
import org.apache.flink.core.io.SimpleVersionedSerializer;
import org.apache.flink.core.memory.DataInputDeserializer;
import org.apache.flink.core.memory.DataOutputSerializer;

/**
 * What the enumerator remembers. Savepoints hold it and the readers' splits in these formats, which
 * every later release must read.
 *
 * @param seen each file as it was last found
 * @param removed the names of the files whose removal has been reported
 */
record FolderState(List<FileVersion> seen, List<FolderSplit> waiting, List<String> removed) {

  static final FolderState EMPTY = new FolderState(List.of(), List.of(), List.of());

  static final SimpleVersionedSerializer<FolderState> FORMAT =
      new Format<>(FolderState::write, FolderState::read);

  static final SimpleVersionedSerializer<FolderSplit> SPLIT_FORMAT =
      new Format<>(FolderState::write, FolderState::readSplit);

  private static final int VERSION = 2;

  private record Format<T>(
      IOBiConsumer<T, DataOutput> writer, IOBiFunction<Integer, DataInput, T> reader)
      implements SimpleVersionedSerializer<T> {

    @Override
    public int getVersion() {
      return VERSION;
    }

    @Override
    public byte[] serialize(T value) throws IOException {
      DataOutputSerializer out = new DataOutputSerializer(256);
      writer.accept(value, out);
      return out.getCopyOfBuffer();
    }

    @Override
    public T deserialize(int version, byte[] bytes) throws IOException {
      StateFormat.check(version, VERSION);
      return reader.apply(version, new DataInputDeserializer(bytes));
    }
  }

  private static void write(FolderState state, DataOutput out) throws IOException {
    out.writeInt(state.seen.size());
    IOConsumer.forEach(state.seen, file -> write(file, out));
    out.writeInt(state.waiting.size());
    IOConsumer.forEach(state.waiting, split -> write(split, out));
    out.writeInt(state.removed.size());
    IOConsumer.forEach(state.removed, out::writeUTF);
  }

  private static void write(FileVersion file, DataOutput out) throws IOException {
    out.writeUTF(file.name());
    out.writeLong(file.size());
    out.writeLong(file.modified());
    out.writeLong(file.fingerprint());
  }

  private static void write(FolderSplit split, DataOutput out) throws IOException {
    write(split.file(), out);
    out.writeLong(split.linesDone());
    out.writeUTF(split.notice());
    out.writeUTF(split.noticeKind() == null ? "" : split.noticeKind().label());
    out.writeBoolean(split.earlier() != null);
    if (split.earlier() != null) {
      write(split.earlier(), out);
    }
  }

  /** Format 1 gave a removed file a negative size. */
  private static FolderState read(int version, DataInput in) throws IOException {
    List<FileVersion> seen = StateFormat.readAll(in, file -> readFile(version, file));
    return new FolderState(
        seen,
        StateFormat.readAll(in, split -> readSplit(version, split)),
        version == 1
            ? seen.stream().filter(file -> file.size() < 0).map(FileVersion::name).toList()
            : StateFormat.readAll(in, DataInput::readUTF));
  }

  private static FileVersion readFile(int version, DataInput in) throws IOException {
    return new FileVersion(
        in.readUTF(),
        in.readLong(),
        in.readLong(),
        version == 1 ? FileVersion.UNKNOWN : in.readLong());
  }

  private static FolderSplit readSplit(int version, DataInput in) throws IOException {
    FileVersion file = readFile(version, in);
    long linesDone = in.readLong();
    String notice = in.readUTF();
    if (version == 1) {
      return new FolderSplit(
          file, null, linesDone, notice.isEmpty() ? null : WatchProblem.FILE_CHANGED, notice);
    }
    WatchProblem noticeKind = WatchProblem.labelled(in.readUTF()).orElse(null);
    return new FolderSplit(
        file, in.readBoolean() ? readFile(version, in) : null, linesDone, noticeKind, notice);
  }
}
