package io.headcount.read.parquet;

import io.headcount.read.format.InputFile;
import io.headcount.read.format.Limits;
import io.headcount.rules.Refusal;
import io.headcount.rules.text.Text;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.parquet.format.ColumnChunk;
import org.apache.parquet.format.ColumnMetaData;
import org.apache.parquet.format.FileMetaData;
import org.apache.parquet.format.RowGroup;
import org.apache.parquet.format.Util;
import org.jspecify.annotations.Nullable;

/**
 * A file's columns and row groups, checked against each other.
 *
 * @param groups the row groups that have rows. They overrule the total, which may be wrong.
 * @param index a last column that pandas describes in the footer, and that no row group holds
 */
record Footer(
    List<Leaf> columns, List<Group> groups, WriterNotes notes, @Nullable RangeIndex index) {

  /** A guess of a cell's length as text, which the stored size says little about. */
  private static final int CELL_BYTES = 10;

  /** A row group. Its {@code firstRow} counts from 1, through the whole file. */
  record Group(long firstRow, long rows, List<ColumnMetaData> chunks) {

    long start() {
      return startOf(chunks.get(0));
    }

    long textBytes() {
      return rows * chunks.size() * CELL_BYTES;
    }
  }

  static Footer of(InputFile file) throws IOException {
    byte[] stored = Envelope.footerOf(file);
    try {
      return of(file, Util.readFileMetaData(new ByteArrayInputStream(stored)));
    } catch (Refusal refusal) {
      throw refusal;
    } catch (IOException | RuntimeException e) {
      throw Envelope.damaged(file, "its footer cannot be decoded", e);
    }
  }

  private static Footer of(InputFile file, FileMetaData footer) {
    if (footer.isSetEncryption_algorithm()) {
      throw Envelope.encrypted(file);
    }
    List<Leaf> columns = Leaves.of(footer.getSchema());
    if (columns.size() > Limits.COLUMNS) {
      throw new Refusal(
          "%s is past the limit of %s columns. Export fewer."
              .formatted(file.name(), Text.number(Limits.COLUMNS)));
    }
    List<Group> groups = new ArrayList<>();
    long rows = 0;
    for (RowGroup group : footer.getRow_groups()) {
      if (group.getNum_rows() != 0 || group.getColumns().stream().anyMatch(Footer::hasValues)) {
        groups.add(new Group(rows + 1, group.getNum_rows(), chunksOf(file, group, columns)));
        rows += group.getNum_rows();
      }
    }
    if (rows == 0 && footer.getNum_rows() != 0) {
      throw Envelope.damaged(file, "it counts rows that no row group holds");
    }
    WriterNotes notes = WriterNotes.of(footer);
    RangeIndex index = notes.pandas().flatMap(PandasNotes::namedRange).orElse(null);
    return new Footer(
        columns, groups, notes, index != null && index.addsTo(columns, rows, file) ? index : null);
  }

  /** The offset of a chunk's first page. Some writers give 0 for a dictionary that is absent. */
  static long startOf(ColumnMetaData chunk) {
    long dictionary = chunk.getDictionary_page_offset();
    long data = chunk.getData_page_offset();
    return dictionary > 0 && dictionary < data ? dictionary : data;
  }

  private static boolean hasValues(ColumnChunk chunk) {
    return chunk.isSetMeta_data() && chunk.getMeta_data().getNum_values() > 0;
  }

  private static List<ColumnMetaData> chunksOf(InputFile file, RowGroup group, List<Leaf> columns) {
    if (group.getColumns().stream()
        .anyMatch(chunk -> chunk.isSetFile_path() && !chunk.getFile_path().isEmpty())) {
      throw new Refusal(file.name() + " only describes other Parquet files. Name their folder.");
    }
    List<ColumnMetaData> chunks =
        group.getColumns().stream().map(ColumnChunk::getMeta_data).toList();
    long rows = group.getNum_rows();
    boolean fits = rows > 0 && !chunks.isEmpty() && chunks.size() == columns.size();
    for (int column = 0; fits && column < chunks.size(); column++) {
      ColumnMetaData chunk = chunks.get(column);
      Leaf leaf = columns.get(column);
      fits =
          chunk.getType() == leaf.element().getType()
              && startOf(chunk) >= Envelope.MARK_BYTES
              && startOf(chunk) < file.size()
              && (leaf.repeats() ? chunk.getNum_values() >= rows : chunk.getNum_values() == rows);
    }
    if (!fits) {
      throw Envelope.damaged(file, "a row group does not agree with its columns");
    }
    return chunks;
  }
}
