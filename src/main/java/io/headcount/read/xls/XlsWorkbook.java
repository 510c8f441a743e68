package io.headcount.read.xls;

import io.headcount.read.format.InputFile;
import io.headcount.read.workbook.Styles;
import io.headcount.read.workbook.WorkbookLimits;
import io.headcount.read.workbook.WorkbookRefusals;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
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

/** What the sheets of an .xls file share. */
final class XlsWorkbook {

  final List<BoundSheetRecord> sheets = new ArrayList<>();
  final List<String> texts = new ArrayList<>();
  final Styles styles = new Styles();
  boolean from1904;

  /** Excel calculates on opening unless the file names the version that last did so. */
  boolean awaitsCalculation = true;

  private final InputFile file;
  private long heldBytes;

  /** Reads the file's first section, which describes the workbook. */
  XlsWorkbook(InputFile file, XlsRecords records) throws IOException {
    this.file = file;
    if (records.nextSection().getVersion() < BOFRecord.VERSION) {
      throw WorkbookRefusals.tooOld(file);
    }
    while (records.next()) {
      RecordInputStream in = records.record();
      switch (in.getSid()) {
        case BoundSheetRecord.sid -> {
          BoundSheetRecord sheet = new BoundSheetRecord(in);
          // Some writers list a sheet that they have not stored.
          if (sheet.getPositionOfBof() < records.bytes()) {
            sheets.add(sheet);
          }
          WorkbookLimits.checkSheets(sheets.size(), file.name());
        }
        case DateWindow1904Record.sid ->
            from1904 = new DateWindow1904Record(in).getWindowing() == 1;
        case RecalcIdRecord.sid -> awaitsCalculation = new RecalcIdRecord(in).getEngineId() == 0;
        case FormatRecord.sid -> {
          FormatRecord format = new FormatRecord(in);
          styles.codes.put(format.getIndexCode(), held(format.getFormatString()));
        }
        case ExtendedFormatRecord.sid -> {
          hold(WorkbookLimits.ENTRY_BYTES);
          ExtendedFormatRecord style = new ExtendedFormatRecord(in);
          styles.formatOfStyle.add((int) style.getFormatIndex());
          styles.indentOfStyle.add((int) style.getIndent());
        }
        case SSTRecord.sid -> readTexts(in);
        default -> {}
      }
    }
  }

  /** Reads the shared texts. POI's SSTRecord would take thrice the heap before any limit check. */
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
    hold(WorkbookLimits.ENTRY_BYTES + text.length());
    return text;
  }

  private void hold(int bytes) {
    heldBytes += bytes;
    WorkbookLimits.checkHeld(heldBytes, "texts and styles that inflate", file.name());
  }
}
