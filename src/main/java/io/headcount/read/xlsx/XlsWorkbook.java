package io.headcount.read.xlsx;

import io.headcount.read.format.InputFile;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.poi.hssf.record.BOFRecord;
import org.apache.poi.hssf.record.BoundSheetRecord;
import org.apache.poi.hssf.record.ContinueRecord;
import org.apache.poi.hssf.record.DateWindow1904Record;
import org.apache.poi.hssf.record.ExtendedFormatRecord;
import org.apache.poi.hssf.record.FormatRecord;
import org.apache.poi.hssf.record.RecalcIdRecord;
import org.apache.poi.hssf.record.RecordInputStream;
import org.apache.poi.hssf.record.SSTRecord;
import org.apache.poi.hssf.record.common.UnicodeString;
import org.apache.poi.ss.usermodel.BuiltinFormats;

/** What the sheets of an .xls file share. */
final class XlsWorkbook {

  private static final int MOST_SHEETS = 1_000;

  /** Of the heap, for a text or a style, beside its characters. */
  private static final int ENTRY_BYTES = 48;

  final List<BoundSheetRecord> sheets = new ArrayList<>();
  final List<String> texts = new ArrayList<>();
  boolean from1904;

  /** Excel calculates on opening unless the file names the version that last did so. */
  boolean awaitsCalculation = true;

  private final InputFile file;
  private final List<Integer> formatOfStyle = new ArrayList<>();
  private final Map<Integer, String> codes = new HashMap<>();
  private final Map<Integer, NumberFormat> formats = new HashMap<>();
  private long heldBytes;

  /** Reads the first section. */
  XlsWorkbook(InputFile file, XlsRecords records) throws IOException {
    this.file = file;
    if (records.nextSection().getVersion() < BOFRecord.VERSION) {
      throw WorkbookRefusals.tooOld(file);
    }
    while (records.next()) {
      RecordInputStream in = records.record();
      switch (in.getSid()) {
        case BoundSheetRecord.sid -> {
          sheets.add(new BoundSheetRecord(in));
          WorkbookLimits.checkParts(sheets.size(), MOST_SHEETS, file.name());
        }
        case DateWindow1904Record.sid ->
            from1904 = new DateWindow1904Record(in).getWindowing() == 1;
        case RecalcIdRecord.sid -> awaitsCalculation = new RecalcIdRecord(in).getEngineId() == 0;
        case FormatRecord.sid -> {
          FormatRecord format = new FormatRecord(in);
          codes.put(format.getIndexCode(), held(format.getFormatString()));
        }
        case ExtendedFormatRecord.sid -> {
          hold(ENTRY_BYTES);
          formatOfStyle.add((int) new ExtendedFormatRecord(in).getFormatIndex());
        }
        case SSTRecord.sid -> readTexts(in);
        default -> {}
      }
    }
  }

  NumberFormat format(int style) {
    return style < 0 || style >= formatOfStyle.size()
        ? NumberFormat.GENERAL
        : formats.computeIfAbsent(
            formatOfStyle.get(style),
            id -> NumberFormat.of(id, codes.getOrDefault(id, BuiltinFormats.getBuiltinFormat(id))));
  }

  /** SSTRecord would take three times the heap, before any limit could be checked. */
  private void readTexts(RecordInputStream in) {
    int uses = in.readInt();
    int count = in.readInt();
    while (uses != 0
        && texts.size() < count
        && (in.remaining() > 0 || (in.hasNextRecord() && in.getNextSid() == ContinueRecord.sid))) {
      texts.add(held(new UnicodeString(in).getString()));
    }
  }

  private String held(String text) {
    hold(ENTRY_BYTES + text.length());
    return text;
  }

  private void hold(int bytes) {
    heldBytes += bytes;
    WorkbookLimits.checkHeld(heldBytes, "texts and styles that inflate", file.name());
  }
}
