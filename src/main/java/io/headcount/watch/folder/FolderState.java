package io.headcount.watch.folder;

import io.headcount.watch.StateFormat;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.flink.core.io.SimpleVersionedSerializer;
import org.apache.flink.core.memory.DataInputDeserializer;
import org.apache.flink.core.memory.DataOutputSerializer;

/**
 * What the enumerator remembers. Savepoints hold it and the readers' splits in these formats, which
 * every later release must read.
 *
 * @param seen each file as it was when it was handed out, or last reported as changed
 */
record FolderState(List<FileVersion> seen, List<FolderSplit> waiting) {

  private static final int VERSION = 1;

  static final class Format implements SimpleVersionedSerializer<FolderState> {
    @Override
    public int getVersion() {
      return VERSION;
    }

    @Override
    public byte[] serialize(FolderState state) throws IOException {
      DataOutputSerializer out = new DataOutputSerializer(256);
      out.writeInt(state.seen.size());
      for (FileVersion file : state.seen) {
        write(file, out);
      }
      out.writeInt(state.waiting.size());
      for (FolderSplit split : state.waiting) {
        write(split, out);
      }
      return out.getCopyOfBuffer();
    }

    @Override
    public FolderState deserialize(int version, byte[] bytes) throws IOException {
      StateFormat.check(version, VERSION);
      DataInputDeserializer in = new DataInputDeserializer(bytes);
      FolderState state = new FolderState(new ArrayList<>(), new ArrayList<>());
      for (int files = in.readInt(); files > 0; files--) {
        state.seen.add(readFile(in));
      }
      for (int splits = in.readInt(); splits > 0; splits--) {
        state.waiting.add(readSplit(in));
      }
      return state;
    }
  }

  static final class SplitFormat implements SimpleVersionedSerializer<FolderSplit> {
    @Override
    public int getVersion() {
      return VERSION;
    }

    @Override
    public byte[] serialize(FolderSplit split) throws IOException {
      DataOutputSerializer out = new DataOutputSerializer(64);
      write(split, out);
      return out.getCopyOfBuffer();
    }

    @Override
    public FolderSplit deserialize(int version, byte[] bytes) throws IOException {
      StateFormat.check(version, VERSION);
      return readSplit(new DataInputDeserializer(bytes));
    }
  }

  private static void write(FileVersion file, DataOutput out) throws IOException {
    out.writeUTF(file.name());
    out.writeLong(file.size());
    out.writeLong(file.modified());
  }

  private static void write(FolderSplit split, DataOutput out) throws IOException {
    write(split.file(), out);
    out.writeLong(split.linesDone());
    out.writeUTF(split.notice());
  }

  private static FileVersion readFile(DataInput in) throws IOException {
    return new FileVersion(in.readUTF(), in.readLong(), in.readLong());
  }

  private static FolderSplit readSplit(DataInput in) throws IOException {
    return new FolderSplit(readFile(in), in.readLong(), in.readUTF());
  }
}
