package io.headcount.count;

import io.headcount.pack.RetireTable;
import java.io.IOException;
import org.apache.flink.api.common.typeutils.SimpleTypeSerializerSnapshot;
import org.apache.flink.api.common.typeutils.TypeSerializer;
import org.apache.flink.api.common.typeutils.TypeSerializerSnapshot;
import org.apache.flink.core.memory.DataInputView;
import org.apache.flink.core.memory.DataOutputView;
import org.jspecify.annotations.Nullable;

/** Broadcast state needs a serializer, although a BATCH job never writes that state. */
public final class RetireTableSerializer extends TypeSerializer<RetireTable> {

  @Override
  public void serialize(RetireTable table, DataOutputView out) throws IOException {
    byte[] packed = table.toBytes();
    out.writeInt(packed.length);
    out.write(packed);
  }

  @Override
  public RetireTable deserialize(DataInputView in) throws IOException {
    byte[] packed = new byte[in.readInt()];
    in.readFully(packed);
    return RetireTable.of(packed);
  }

  @Override
  public RetireTable deserialize(RetireTable reuse, DataInputView in) throws IOException {
    return deserialize(in);
  }

  @Override
  public RetireTable copy(RetireTable table) {
    return RetireTable.of(table.toBytes());
  }

  @Override
  public RetireTable copy(RetireTable table, RetireTable reuse) {
    return copy(table);
  }

  @Override
  public void copy(DataInputView in, DataOutputView out) throws IOException {
    serialize(deserialize(in), out);
  }

  @Override
  public boolean isImmutableType() {
    return false;
  }

  @Override
  public TypeSerializer<RetireTable> duplicate() {
    return this;
  }

  @Override
  public RetireTable createInstance() {
    return new RetireTable();
  }

  @Override
  public int getLength() {
    return -1;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof RetireTableSerializer;
  }

  @Override
  public int hashCode() {
    return RetireTableSerializer.class.getName().hashCode();
  }

  @Override
  public TypeSerializerSnapshot<RetireTable> snapshotConfiguration() {
    return new Snapshot();
  }

  /** Flink makes this by reflection, so it is public. */
  public static final class Snapshot extends SimpleTypeSerializerSnapshot<RetireTable> {
    public Snapshot() {
      super(RetireTableSerializer::new);
    }
  }
}
