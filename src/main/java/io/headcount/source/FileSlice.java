package io.headcount.source;

import io.headcount.read.format.Slice;
import java.nio.ByteBuffer;
import org.apache.flink.api.connector.source.SourceSplit;
import org.apache.flink.core.io.SimpleVersionedSerializer;

/** A slice of the file that has this input number. */
record FileSlice(int input, Slice slice) implements SourceSplit {

  @Override
  public String splitId() {
    return input + ":" + slice.firstLine();
  }

  static final class Serializer implements SimpleVersionedSerializer<FileSlice> {
    @Override
    public int getVersion() {
      return 1;
    }

    @Override
    public byte[] serialize(FileSlice split) {
      return ByteBuffer.allocate(Integer.BYTES + 3 * Long.BYTES)
          .putInt(split.input())
          .putLong(split.slice().from())
          .putLong(split.slice().to())
          .putLong(split.slice().firstLine())
          .array();
    }

    @Override
    public FileSlice deserialize(int version, byte[] bytes) {
      ByteBuffer in = ByteBuffer.wrap(bytes);
      return new FileSlice(in.getInt(), new Slice(in.getLong(), in.getLong(), in.getLong()));
    }
  }
}
