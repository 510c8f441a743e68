package io.headcount.read.json;

import com.fasterxml.jackson.core.JsonProcessingException;
import io.headcount.read.format.InputFile;
import io.headcount.read.format.Limits;
import io.headcount.read.format.TableFile;
import io.headcount.read.format.TableFormat;
import io.headcount.read.format.TextFile;
import io.headcount.rules.Refusal;
import io.headcount.rules.text.Text;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * JSON Lines, or one document with a table for each of its arrays of objects, or with records under
 * their ids.
 */
public final class JsonFormat implements TableFormat {

  private static final int MOST_ARRAYS = 1_000;

  @Override
  public boolean recognises(InputFile file) {
    return file.hasExtension("jsonl", "ndjson", "json");
  }

  @Override
  public List<TableFile> tables(InputFile file, String encoding) throws IOException {
    TextFile text = TextFile.of(file, encoding);
    List<JsonTable> tables = new ArrayList<>();
    try (JsonArrays document = new JsonArrays(text, 0)) {
      boolean mayBeLines = readArrays(text, document, tables);
      boolean hasRecords = tables.stream().anyMatch(table -> !table.keys().isEmpty());
      Optional<Integer> keyedAt = hasRecords ? Optional.empty() : JsonMembers.depthIn(text);
      if (keyedAt.isPresent()) {
        return List.of(JsonTable.of(text, keyedAt.get()));
      } else if (mayBeLines) {
        tables.add(0, JsonTable.of(text, 0));
      }
    }
    if (tables.isEmpty()) {
      throw new Refusal(
          file.name()
              + " is a JSON document with no array of objects. Export the people as an array, or as one object a line.");
    }
    return List.copyOf(tables);
  }

  /** Adds the arrays if the file is one document. Returns whether it can be JSON Lines. */
  private static boolean readArrays(TextFile text, JsonArrays document, List<JsonTable> tables)
      throws IOException {
    try {
      for (JsonArrays.Place at = document.nextArray(); at != null; at = document.nextArray()) {
        JsonTable table = JsonTable.of(text, at, document);
        // An empty array may be the list that is wanted, with nobody on it.
        if (!table.keys().isEmpty() || document.number() == 0) {
          tables.add(table);
        }
        if (tables.size() > MOST_ARRAYS) {
          throw new Refusal(
              "%s is past the limit of %s arrays side by side. Export the people as one array."
                  .formatted(text.file().name(), Text.number(MOST_ARRAYS)));
        }
      }
      tables.replaceAll(table -> table.withPaging(document.paging()));
      boolean isOneLine = !document.opensAsDocument && document.isOnFirstLine();
      boolean fitsARow = document.charsRead() <= Limits.ROW_CHARS;
      if (document.isAtEnd()) {
        return isOneLine && (fitsARow || tables.isEmpty());
      }
      if (!isOneLine) {
        throw document.damaged();
      }
    } catch (IOException e) {
      boolean isBadFirstRecord =
          e instanceof JsonProcessingException
              && !document.opensAsDocument
              && !(document.hasMetAnArray() && text.file().hasExtension("json"));
      if (!isBadFirstRecord) {
        throw document.explain(e);
      }
    }
    tables.clear();
    return true;
  }
}
