package io.headcount.read.parquet;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import org.apache.parquet.bytes.ByteBufferInputStream;
import org.apache.parquet.bytes.BytesInput;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.column.Dictionary;
import org.apache.parquet.column.Encoding;
import org.apache.parquet.column.ValuesType;
import org.apache.parquet.column.values.ValuesReader;
import org.apache.parquet.format.DataPageHeader;
import org.jspecify.annotations.Nullable;

/**
 * The decoders of one page. Parquet's own column reader would make two objects for each value.
 *
 * @param entries how many values the page has, counting nulls, which are stored only as levels
 * @param inDictionary whether its values are numbers of the dictionary's entries
 */
record ColumnPage(
    int entries,
    ValuesReader repetitions,
    ValuesReader definitions,
    ValuesReader values,
    boolean inDictionary) {

  /** {@code unpacked} holds the repetition levels, the definition levels and the values. */
  static ColumnPage of(
      ColumnDescriptor column,
      @Nullable Dictionary dictionary,
      DataPageHeader header,
      BytesInput unpacked)
      throws IOException {
    Encoding encoding = encoding(header.getEncoding());
    // Where there are no levels, writers name any encoding for them, so it is ignored.
    boolean repeats = column.getMaxRepetitionLevel() != 0;
    boolean nulls = column.getMaxDefinitionLevel() != 0;
    Encoding repetitions = repeats ? encoding(header.getRepetition_level_encoding()) : Encoding.RLE;
    Encoding definitions = nulls ? encoding(header.getDefinition_level_encoding()) : Encoding.RLE;
    ColumnPage page =
        new ColumnPage(
            header.getNum_values(),
            repetitions.getValuesReader(column, ValuesType.REPETITION_LEVEL),
            definitions.getValuesReader(column, ValuesType.DEFINITION_LEVEL),
            encoding.usesDictionary()
                ? encoding.getDictionaryBasedValuesReader(
                    column, ValuesType.VALUES, requireNonNull(dictionary))
                : encoding.getValuesReader(column, ValuesType.VALUES),
            encoding.usesDictionary());
    ByteBufferInputStream bytes = unpacked.toInputStream();
    page.repetitions.initFromPage(page.entries, bytes);
    page.definitions.initFromPage(page.entries, bytes);
    page.values.initFromPage(page.entries, bytes);
    return page;
  }

  static Encoding encoding(org.apache.parquet.format.Encoding stored) {
    return Encoding.valueOf(stored.name());
  }
}
