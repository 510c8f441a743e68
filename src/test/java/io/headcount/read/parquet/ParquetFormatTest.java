package io.headcount.read.parquet;

import static io.headcount.read.parquet.TinyParquet.field;
import static io.headcount.read.parquet.TinyParquet.group;
import static io.headcount.read.parquet.TinyParquet.text;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import io.headcount.read.FileReading;
import io.headcount.read.discovery.InputFiles;
import io.headcount.read.format.Cells;
import io.headcount.read.format.Slice;
import io.headcount.read.format.TableFile;
import io.headcount.read.format.TableReader;
import io.headcount.read.format.Tables;
import io.headcount.rules.Refusal;
import io.headcount.testing.Folder;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.parquet.column.ParquetProperties.WriterVersion;
import org.apache.parquet.format.AesGcmV1;
import org.apache.parquet.format.CompressionCodec;
import org.apache.parquet.format.ConvertedType;
import org.apache.parquet.format.EncryptionAlgorithm;
import org.apache.parquet.format.FieldRepetitionType;
import org.apache.parquet.format.Float16Type;
import org.apache.parquet.format.KeyValue;
import org.apache.parquet.format.LogicalType;
import org.apache.parquet.format.MicroSeconds;
import org.apache.parquet.format.MilliSeconds;
import org.apache.parquet.format.NanoSeconds;
import org.apache.parquet.format.SchemaElement;
import org.apache.parquet.format.TimeUnit;
import org.apache.parquet.format.TimestampType;
import org.apache.parquet.format.Type;
import org.apache.parquet.format.UUIDType;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ParquetFormatTest {

  /** 2024-03-05T10:00:00Z. */
  private static final long SECONDS = 1_709_632_800;

  /** From pyarrow: a in Pacific/Auckland, job.b in +14:00, and c in no zone. */
  private static final String ARROW_SCHEMA =
      """
      /////ygBAAAQAAAAAAAKAAwABgAFAAgACgAAAAABBAAMAAAACAAIAAAABAAIAAAABAAAAAMAAACsAAAANAAAAAQA
      AABw////AAABChAAAAAYAAAABAAAAAAAAAABAAAAYwAGAAgABgAGAAAAAAABAJz///8AAAENFAAAABwAAAAEAAAA
      AQAAABQAAAADAAAAam9iAAQABAAEAAAAyP///wAAAQoQAAAAFAAAAAQAAAAAAAAAAQAAAGIAAAC4////AAABAAQA
      AAAGAAAAKzE0OjAwAAAQABQACAAGAAcADAAAABAAEAAAAAAAAQoQAAAAHAAAAAQAAAAAAAAAAQAAAGEAAAAIAAwA
      BgAIAAgAAAAAAAEABAAAABAAAABQYWNpZmljL0F1Y2tsYW5kAAAAAA==
      """
          .replace("\n", "");

  @TempDir Path root;

  static Stream<Arguments> values() {
    byte[] int96 =
        ByteBuffer.allocate(12)
            .order(ByteOrder.LITTLE_ENDIAN)
            .putLong(36_000_000_000_000L)
            .putInt(2_460_375)
            .array();
    return Stream.of(
        arguments(text("v"), " 영업 ", "영업"),
        arguments(field("v", Type.BYTE_ARRAY), "Sales", "Sales"),
        arguments(field("v", Type.BYTE_ARRAY), hex("ff01"), "ff01"),
        arguments(field("v", Type.BOOLEAN), true, "true"),
        arguments(field("v", Type.INT32), -7, "-7"),
        arguments(as(Type.INT32, ConvertedType.UINT_32), -1, "4294967295"),
        arguments(as(Type.INT64, ConvertedType.UINT_64), -1L, "18446744073709551615"),
        arguments(as(Type.INT32, ConvertedType.DATE), 19_787, "2024-03-05"),
        arguments(as(Type.INT32, ConvertedType.DATE), Integer.MAX_VALUE, "9999-12-31"),
        arguments(as(Type.INT32, ConvertedType.TIME_MILLIS), 36_000_000, "10:00:00"),
        arguments(as(Type.INT64, ConvertedType.TIMESTAMP_MILLIS), -1L, "1969-12-31T23:59:59.999Z"),
        arguments(
            stamp(TimeUnit.MILLIS(new MilliSeconds()), true),
            SECONDS * 1000,
            "2024-03-05T10:00:00Z"),
        arguments(
            stamp(TimeUnit.MICROS(new MicroSeconds()), false),
            SECONDS * 1_000_000,
            "2024-03-05T10:00:00"),
        arguments(stamp(TimeUnit.MICROS(new MicroSeconds()), false), Long.MAX_VALUE, "9999-12-31"),
        arguments(
            stamp(TimeUnit.NANOS(new NanoSeconds()), true),
            SECONDS * 1_000_000_000 + 1,
            "2024-03-05T10:00:00.000000001Z"),
        arguments(field("v", Type.INT96), int96, "2024-03-05T10:00:00Z"),
        arguments(decimal(Type.INT32), 80, "0.8"),
        arguments(decimal(Type.INT64), 70_000L, "700"),
        arguments(decimal(Type.BYTE_ARRAY), hex("ce"), "-0.5"),
        arguments(decimal(Type.FIXED_LEN_BYTE_ARRAY).setType_length(3), hex("000101"), "2.57"),
        arguments(field("v", Type.DOUBLE), 12_345_678.0, "12345678"),
        arguments(field("v", Type.DOUBLE), Double.NaN, ""),
        arguments(field("v", Type.FLOAT), 0.8f, "0.8"),
        arguments(fixed(2, LogicalType.FLOAT16(new Float16Type())), hex("0038"), "0.5"),
        arguments(
            fixed(16, LogicalType.UUID(new UUIDType())),
            hex("00112233445566778899aabbccddeeff"),
            "00112233-4455-6677-8899-aabbccddeeff"));
  }

  @ParameterizedTest
  @MethodSource("values")
  void aValueReadsAsItsText(SchemaElement column, Object value, String text) throws IOException {
    for (WriterVersion version : WriterVersion.values()) {
      TinyParquet file = new TinyParquet(column).version(version).row((Object) null);
      IntStream.range(0, 6).forEach(row -> file.row(value));
      assertThat(lines(table(file.bytes()).open()))
          .startsWith("0 v", "1 ", "2 " + text)
          .endsWith("7 " + text);
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"UNCOMPRESSED", "SNAPPY", "GZIP", "ZSTD", "LZ4_RAW"})
  void slicesHoldEveryRowOnceUnderItsNumber(CompressionCodec codec) throws IOException {
    for (WriterVersion version : WriterVersion.values()) {
      TableFile table = table(staff(50).compressed(codec).version(version).inGroupsOf(20).bytes());
      assertThat(Tables.slices(table, 1))
          .extracting(Slice::firstLine)
          .containsExactly(1L, 21L, 41L);
      List<String> read = new ArrayList<>();
      for (Slice slice : Tables.slices(table, 1)) {
        lines(table.open(slice)).stream().skip(1).forEach(read::add);
      }
      assertThat(read)
          .isEqualTo(
              IntStream.rangeClosed(1, 50).mapToObj(n -> n + " E" + n + "|D" + n % 2).toList());
    }
  }

  @ParameterizedTest
  @EnumSource
  void aColumnThatCannotBeNullHasNoLevels(WriterVersion version) throws IOException {
    TinyParquet file =
        new TinyParquet(text("id").setRepetition_type(FieldRepetitionType.REQUIRED))
            .version(version);
    IntStream.rangeClosed(1, 20).forEach(n -> file.row("E" + n));
    assertThat(lines(table(file.bytes()).open())).hasSize(21).contains("1 E1", "8 E8", "20 E20");
  }

  @ParameterizedTest
  @EnumSource
  void nestedColumnsAreNamedByTheirPathAndMayBeAskedForLate(WriterVersion version)
      throws IOException {
    TinyParquet file =
        new TinyParquet(
                group("dept", 1),
                text("name"),
                group("skills", 1).setConverted_type(ConvertedType.LIST),
                group("list", 1).setRepetition_type(FieldRepetitionType.REPEATED),
                text("element"),
                group("tags", 1).setConverted_type(ConvertedType.MAP),
                group("key_value", 2).setRepetition_type(FieldRepetitionType.REPEATED),
                text("key"),
                text("value"))
            .version(version);
    for (int n = 1; n <= 20; n++) {
      file.row("D" + n, n % 3 == 0 ? null : List.of("a", "b" + n), List.of("k"), List.of("v" + n));
    }
    try (TableReader rows = table(file.bytes()).open()) {
      assertThat(rows.next().texts())
          .containsExactly("dept.name", "skills", "tags.key", "tags.value");
      for (int n = 1; n < 20; n++) {
        rows.next();
      }
      assertThat(rows.next().texts()).containsExactly("D20", "[a, b20]", "[k]", "[v20]");
      assertThat(rows.next()).isNull();
    }
  }

  @Test
  void anInstantIsShownInTheZoneThatArrowNames() throws IOException {
    long millis = (SECONDS + 3600) * 1000;
    TimeUnit unit = TimeUnit.MILLIS(new MilliSeconds());
    TinyParquet file =
        new TinyParquet(
                stamp(unit, true).setName("a"),
                group("job", 1),
                stamp(unit, true).setName("b"),
                stamp(unit, false).setName("c"),
                stamp(unit, true).setName("d"))
            .row(millis, millis, millis, millis)
            .row(Long.MAX_VALUE, Long.MIN_VALUE, null, null);
    assertThat(lines(table(noted(file, "ARROW:schema", ARROW_SCHEMA)).open()))
        .endsWith(
            "1 2024-03-06T00:00:00+13:00|2024-03-06T01:00:00+14:00|2024-03-05T11:00:00|2024-03-05T11:00:00Z",
            "2 9999-12-31|0001-01-01||");
  }

  @ParameterizedTest
  @CsvSource({
    "Pacific/Auckland, 2024-03-05T11:00:00Z, 2024-03-06T00:00:00+13:00, 2024-03-06",
    "Pacific/Auckland, 2024-06-30T12:00:00Z, 2024-07-01T00:00:00+12:00, 2024-07-01",
    "UTC+05:45, 2024-03-04T18:15:00Z, 2024-03-05T00:00:00+05:45, 2024-03-05",
    "America/Lima, 2024-03-05T04:00:00Z, 2024-03-04T23:00:00-05:00, 2024-03-04",
    "Africa/Monrovia, 1960-03-05T00:44:30Z, 1960-03-05T00:00:00-00:44, 1960-03-05",
    "Nowhere, 2024-03-05T00:00:00Z, 2024-03-05T00:00:00Z, 2024-03-05"
  })
  void theDayIsThatOfTheZoneThatPandasNames(String zone, Instant hired, String text, String day)
      throws IOException {
    byte[] file =
        noted(
            new TinyParquet(
                    text("id"),
                    text("dept"),
                    as(Type.INT64, ConvertedType.TIMESTAMP_MILLIS).setName("hire_date"))
                .row("1", "A", hired.toEpochMilli()),
            "pandas",
            "{'columns':[{'name':'id','metadata':null},{'name':'hire_date','metadata':{'timezone':'%s'}}]}"
                .formatted(zone));
    assertThat(lines(table(file).open())).endsWith("1 1|A|" + text);
    assertThat(FileReading.roster(save("e.parquet", file)).clean()).containsExactly("1 A " + day);
  }

  @ParameterizedTest
  @ValueSource(strings = {"pandas", "ARROW:schema"})
  void aNoteThatCannotBeDecodedSaysNothing(String key) throws IOException {
    TinyParquet file = new TinyParquet(as(Type.INT64, ConvertedType.TIMESTAMP_MILLIS)).row(0L);
    assertThat(lines(table(noted(file, key, ARROW_SCHEMA.substring(0, 40))).open()))
        .containsExactly("0 v", "1 1970-01-01T00:00:00Z");
  }

  @Test
  void aNamedRangeIndexIsAColumnInEverySlice() throws IOException {
    TableFile table = table(indexed(staff(3).inGroupsOf(2), "'badge'", 30, 5, -10));
    assertThat(lines(table.open(Tables.slices(table, 1).get(0))))
        .containsExactly("0 id|dept|badge", "1 E1|D1|30", "2 E2|D0|20");
    assertThat(lines(table.open(Tables.slices(table, 1).get(1))))
        .containsExactly("0 id|dept|badge", "3 E3|D1|10");
  }

  @ParameterizedTest
  @CsvSource(
      quoteCharacter = '`',
      value = {"null, 2", "'id', 2", "'badge', 9", "'Employee ID', 9"})
  void aRangeWithNoNameOfItsOwnOrOfOtherRowsIsNoColumn(String name, int stop) throws IOException {
    assertThat(lines(table(indexed(staff(2), name, 0, stop, 1)).open())).startsWith("0 id|dept");
  }

  @Test
  void idsThatAreOnlyARangeAreReadOrSaidToBeLost() throws IOException {
    TinyParquet file = TinyParquet.ofTexts("dept").row("A").row("B");
    assertThat(FileReading.roster(save("e.parquet", indexed(file, "'id'", 7, 9, 1))).clean())
        .containsExactly("7 A", "8 B");
    assertRefused(indexed(file, "'id'", 7, 12, 1), "does not hold its column \"id\"");
  }

  @ParameterizedTest
  @ValueSource(longs = {0, 2, 99})
  void theRowGroupsOverruleTheFootersTotal(long total) throws IOException {
    byte[] file = staff(3).inGroupsOf(2).withFooter(footer -> footer.setNum_rows(total)).bytes();
    assertThat(FileReading.roster(save("e.parquet", file)).clean())
        .containsExactly("E1 D1", "E2 D0", "E3 D1");
  }

  @Test
  void aColumnThatIsNotAskedForIsNotDecoded() throws IOException {
    byte[] file = staff(3).bytes();
    Arrays.fill(file, 4, 12, (byte) 0);
    try (TableReader rows = table(file).open()) {
      rows.next();
      Cells first = rows.next();
      assertThat(first.text(1)).isEqualTo("D1");
      assertThatThrownBy(() -> first.text(0))
          .hasMessageContaining("column \"id\" cannot be decoded at row 1");
    }
  }

  @Test
  void aFloatThatHasLostDigitsIsNoId() throws IOException {
    TinyParquet file =
        new TinyParquet(field("id", Type.FLOAT), text("dept")).row(7f, "A").row(20_000_000f, "A");
    FileReading reading = FileReading.roster(save("e.parquet", file.bytes()));
    assertThat(reading.rows()).containsExactly("7 A");
    assertThat(reading.problems()).containsExactly("ROUNDED_ID 2");
  }

  @Test
  void itIsKnownByItsContent() throws IOException {
    assertThat(FileReading.roster(save("000000_0", staff(1).bytes())).clean())
        .containsExactly("E1 D1");
    assertThat(FileReading.roster(save("e.parquet.gz", staff(1).bytes())).clean())
        .containsExactly("E1 D1");
    assertThat(FileReading.roster(save("text", "PARENT,id,dept\nx,1,PARE".getBytes(UTF_8))).rows())
        .containsExactly("1 PARE");
  }

  @Test
  void aFileThatIsCutShortIsRefusedByName() throws IOException {
    byte[] whole = staff(3).bytes();
    for (int length = 0; length < whole.length; length++) {
      assertRefused(Arrays.copyOf(whole, length), "is not a whole Parquet file");
    }
  }

  @Test
  void aChangedByteInAPageIsRefusedOrChangesNothing() throws IOException {
    byte[] whole = staff(9).compressed(CompressionCodec.UNCOMPRESSED).bytes();
    List<String> right = lines(table(whole).open());
    int refused = 0;
    for (int at = 0; at < whole.length; at++) {
      byte[] file = whole.clone();
      file[at] = (byte) ~file[at];
      try {
        List<String> read = lines(table(file).open());
        assertThat(read.subList(1, read.size())).as("byte %d", at).isEqualTo(right.subList(1, 10));
      } catch (Refusal refusal) {
        assertThat(refusal).hasMessageContaining("e.parquet");
        refused++;
      }
    }
    assertThat(refused).isGreaterThan(whole.length / 2);
  }

  @ParameterizedTest
  @ValueSource(ints = {-2_000_000_000, 2_000_000_000})
  void levelsThatDoNotFitTheirPageAreRefused(int bytes) throws IOException {
    assertRefused(
        staff(1)
            .compressed(CompressionCodec.UNCOMPRESSED)
            .version(WriterVersion.PARQUET_2_0)
            .withPageHeaders(
                header ->
                    Optional.ofNullable(header.getData_page_header_v2())
                        .ifPresent(
                            page ->
                                page.setRepetition_levels_byte_length(bytes)
                                    .setIs_compressed(false)))
            .bytes(),
        "cannot be decoded");
  }

  @Test
  void whatCannotBeReadIsRefusedWithItsReason() throws IOException {
    assertRefused("PARE........\0\0\0\0PARE".getBytes(UTF_8), "encrypted");
    assertRefused(
        staff(1)
            .withFooter(
                footer ->
                    footer.setEncryption_algorithm(EncryptionAlgorithm.AES_GCM_V1(new AesGcmV1())))
            .bytes(),
        "encrypted");
    assertRefused(staff(1).compressed(CompressionCodec.BROTLI).bytes(), "compressed with BROTLI");
    assertRefused(
        staff(1).withFooter(footer -> footer.getRow_groups().clear()).bytes(),
        "no row group holds");
    assertRefused(
        staff(4)
            .inGroupsOf(2)
            .withFooter(footer -> footer.getRow_groups().get(1).setNum_rows(0))
            .bytes(),
        "does not agree");
    assertRefused(
        TinyParquet.ofTexts("id", "dept").row(hex("ff"), "A").bytes(), "cannot be decoded");
  }

  @ParameterizedTest
  @CsvSource({
    "_delta_log/0.json, Delta Lake",
    ".hoodie/hoodie.properties, Hudi",
    "metadata/v1.metadata.json, Iceberg"
  })
  void aFileOfAManagedTableIsRefused(String log, String kind) throws IOException {
    save("t/" + log, new byte[0]);
    Path file = save("t/data/dt=2024-03-31/a.parquet", staff(1).bytes());
    assertThatThrownBy(() -> FileReading.roster(file))
        .isInstanceOf(Refusal.class)
        .hasMessageContaining("a.parquet belongs to the " + kind + " table");
  }

  private void assertRefused(byte[] content, String reason) {
    assertThatThrownBy(() -> FileReading.roster(save("e.parquet", content)))
        .isInstanceOf(Refusal.class)
        .hasMessageContainingAll("e.parquet", reason);
  }

  private static TinyParquet staff(int people) {
    TinyParquet file = TinyParquet.ofTexts("id", "dept");
    IntStream.rangeClosed(1, people).forEach(n -> file.row("E" + n, "D" + n % 2));
    return file;
  }

  /** In the note, ' stands for a quote. */
  private static byte[] noted(TinyParquet file, String key, String note) throws IOException {
    KeyValue entry = new KeyValue(key).setValue(note.replace('\'', '"'));
    return file.withFooter(footer -> footer.addToKey_value_metadata(entry)).bytes();
  }

  private static byte[] indexed(TinyParquet file, String name, int start, int stop, int step)
      throws IOException {
    return noted(
        file,
        "pandas",
        "{'index_columns':[{'kind':'range','name':%s,'start':%d,'stop':%d,'step':%d}]}"
            .formatted(name, start, stop, step));
  }

  private Path save(String name, byte[] content) {
    return new Folder(root).bytes(name, content);
  }

  private TableFile table(byte[] content) throws IOException {
    return ParquetTable.of(InputFiles.under(save("e.parquet", content).toString()).get(0));
  }

  private static List<String> lines(TableReader rows) throws IOException {
    try (rows) {
      List<String> lines = new ArrayList<>();
      for (Cells row = rows.next(); row != null; row = rows.next()) {
        lines.add(row.line() + " " + String.join("|", row.texts()));
      }
      return lines;
    }
  }

  private static SchemaElement as(Type stored, ConvertedType meaning) {
    return field("v", stored).setConverted_type(meaning);
  }

  private static SchemaElement decimal(Type stored) {
    return as(stored, ConvertedType.DECIMAL).setScale(2).setPrecision(6);
  }

  private static SchemaElement stamp(TimeUnit unit, boolean isUtc) {
    return as(Type.INT64, ConvertedType.TIMESTAMP_MILLIS)
        .setLogicalType(LogicalType.TIMESTAMP(new TimestampType(isUtc, unit)));
  }

  private static SchemaElement fixed(int length, LogicalType meaning) {
    return field("v", Type.FIXED_LEN_BYTE_ARRAY).setType_length(length).setLogicalType(meaning);
  }

  private static byte[] hex(String digits) {
    return HexFormat.of().parseHex(digits);
  }
}
