package io.headcount.read.xlsx;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.headcount.read.workbook.Merge;
import io.headcount.read.workbook.WorkbookLimits;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.xml.stream.XMLStreamException;

/** Finds the merged cells at the end of an .xlsx sheet, without parsing the rows before them. */
final class XlsxMerges {

  private static final Pattern ROWS_BEGIN = Pattern.compile("<((?:\\w+:)?sheetData)>");

  private XlsxMerges() {}

  static List<Merge> of(Parts parts, String sheet) throws IOException, XMLStreamException {
    List<Merge> merges = new ArrayList<>();
    Xml xml = new Xml(withoutRows(parts.open(sheet), parts.file.name()), parts.file.name());
    while (xml.nextWithin(Xml.ROOT, "mergeCell")) {
      String range = xml.attribute("ref").replace("$", "");
      int first = XlsxCells.rowOf(range.replaceFirst(":.*", ""));
      int last = XlsxCells.rowOf(range.replaceFirst(".*:", ""));
      if (last > first) {
        merges.add(new Merge(XlsxCells.columnOf(range), first, last));
        WorkbookLimits.checkHeld(
            (long) merges.size() * WorkbookLimits.ENTRY_BYTES, "merged cells", parts.file.name());
      }
    }
    return merges;
  }

  /** Cuts the rows out of a sheet's XML, unless their start is not found at once, as in UTF-16. */
  private static InputStream withoutRows(InputStream sheet, String file) throws IOException {
    String kept = next(sheet);
    Matcher begin = ROWS_BEGIN.matcher(kept);
    if (begin.find()) {
      String tag = "</" + begin.group(1);
      String window = kept.substring(begin.start());
      Matcher end = Pattern.compile(tag, Pattern.LITERAL).matcher(window);
      for (long rowBytes = 0; !end.reset(window).find(); ) {
        // This estimate only refuses a huge row early. The parser measures each row exactly.
        rowBytes = window.contains("row") ? 0 : rowBytes + Parts.BUFFER_BYTES;
        WorkbookLimits.checkRow(rowBytes, file);
        String more = next(sheet);
        if (more.isEmpty()) {
          throw new EOFException("a sheet ends within its rows");
        }
        window = window.substring(window.length() - tag.length()).concat(more);
      }
      kept = kept.substring(0, begin.end()) + window.substring(end.start());
    }
    return new SequenceInputStream(new ByteArrayInputStream(kept.getBytes(ISO_8859_1)), sheet);
  }

  /** Reads the next block, with one character for each byte. */
  private static String next(InputStream sheet) throws IOException {
    byte[] bytes = new byte[Parts.BUFFER_BYTES];
    return new String(bytes, 0, sheet.readNBytes(bytes, 0, bytes.length), ISO_8859_1);
  }
}
