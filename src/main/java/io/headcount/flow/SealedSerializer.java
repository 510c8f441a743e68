package io.headcount.flow;

import java.io.IOException;
import java.io.Serializable;
import java.util.List;
import java.util.stream.Stream;
import org.apache.flink.api.common.serialization.SerializerConfig;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.api.common.typeutils.TypeSerializer;
import org.apache.flink.api.common.typeutils.TypeSerializerSnapshot;
import org.apache.flink.core.memory.DataInputView;
import org.apache.flink.core.memory.DataOutputView;
import org.jspecify.annotations.Nullable;

/** Writes which kind of record a value is, and leaves the rest to Flink's serializer for it. */
final class SealedSerializer<T> extends TypeSerializer<T> {

  private final List<Kind<? extends T>> kinds;

  private record Kind<K>(Class<K> type, TypeSerializer<K> serializer) implements Serializable {
    void write(Object value, DataOutputView out) throws IOException {
      serializer.serialize(type.cast(value), out);
    }

    Kind<K> duplicate() {
      return new Kind<>(type, serializer.duplicate());
    }
  }

  private SealedSerializer(List<Kind<? extends T>> kinds) {
    this.kinds = kinds;
  }

  static <T> SealedSerializer<T> of(Class<T> sealed, SerializerConfig config) {
    return new SealedSerializer<>(
        recordsOf(sealed)
            .<Kind<? extends T>>map(type -> kind(type.asSubclass(sealed), config))
            .toList());
  }

  private static <K> Kind<K> kind(Class<K> type, SerializerConfig config) {
    return new Kind<>(type, Types.POJO(type).createSerializer(config));
  }

  private static Stream<Class<?>> recordsOf(Class<?> type) {
    return type.isSealed()
        ? Stream.of(type.getPermittedSubclasses()).flatMap(SealedSerializer::recordsOf)
        : Stream.of(type);
  }

  @Override
  public void serialize(T value, DataOutputView out) throws IOException {
    int kind = 0;
    while (!kinds.get(kind).type().isInstance(value)) {
      kind++;
    }
    out.writeByte(kind);
    kinds.get(kind).write(value, out);
  }

  @Override
  public T deserialize(DataInputView in) throws IOException {
    return kinds.get(in.readByte()).serializer().deserialize(in);
  }

  @Override
  public T deserialize(T reuse, DataInputView in) throws IOException {
    return deserialize(in);
  }

  @Override
  public boolean isImmutableType() {
    return true;
  }

  @Override
  public T copy(T value) {
    return value;
  }

  @Override
  public T copy(T value, T reuse) {
    return value;
  }

  @Override
  public void copy(DataInputView in, DataOutputView out) throws IOException {
    serialize(deserialize(in), out);
  }

  @Override
  public T createInstance() {
    return kinds.get(0).serializer().createInstance();
  }

  @Override
  public int getLength() {
    return -1;
  }

  @Override
  public TypeSerializer<T> duplicate() {
    return new SealedSerializer<>(kinds.stream().<Kind<? extends T>>map(Kind::duplicate).toList());
  }

  @Override
  public TypeSerializerSnapshot<T> snapshotConfiguration() {
    throw new IllegalStateException(
        "a kind's number may change between releases, so sealed types must stay out of state");
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof SealedSerializer<?> sealed && sealed.kinds.equals(kinds);
  }

  @Override
  public int hashCode() {
    return kinds.hashCode();
  }
}
