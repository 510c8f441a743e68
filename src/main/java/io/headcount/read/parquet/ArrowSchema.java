package io.headcount.read.parquet;

import io.headcount.rules.text.Text;
import java.nio.ByteBuffer;
import java.util.Base64;
import java.util.Optional;
import org.apache.arrow.flatbuf.Field;
import org.apache.arrow.flatbuf.Message;
import org.apache.arrow.flatbuf.Schema;
import org.apache.arrow.flatbuf.Timestamp;
import org.apache.arrow.flatbuf.Type;

/** The schema that Arrow's writers add to a footer, since Parquet's own has no time zones. */
final class ArrowSchema {

  /** Since Arrow 0.15, this marker comes before the message's length. */
  private static final int CONTINUATION = -1;

  private ArrowSchema() {}

  /** Returns a column's time zone, or nothing if it has none or the schema cannot be decoded. */
  static Optional<String> zoneOf(String stored, String column) {
    try {
      ByteBuffer bytes = ByteBuffer.wrap(Base64.getDecoder().decode(stored));
      bytes.position(bytes.getInt() == CONTINUATION ? 2 * Integer.BYTES : Integer.BYTES);
      Schema schema = new Schema();
      Message.getRootAsMessage(bytes).header(schema);
      return zoneOf(schema.fieldsVector(), column);
    } catch (RuntimeException undecodable) {
      return Optional.empty();
    }
  }

  private static Optional<String> zoneOf(Field.Vector fields, String column) {
    for (int at = 0; fields != null && at < fields.length(); at++) {
      Field field = fields.get(at);
      String name = Text.trim(field.name());
      if (field.typeType() == Type.Timestamp && column.equals(name)) {
        return Optional.ofNullable(((Timestamp) field.type(new Timestamp())).timezone());
      }
      if (field.typeType() == Type.Struct_ && column.startsWith(name + ".")) {
        return zoneOf(field.childrenVector(), column.substring(name.length() + 1));
      }
    }
    return Optional.empty();
  }
}
