package io.headcount.read.xls;

import io.headcount.read.workbook.Value;
import java.util.List;
import java.util.stream.Stream;
import org.apache.poi.hssf.record.BoolErrRecord;
import org.apache.poi.hssf.record.CellValueRecordInterface;
import org.apache.poi.hssf.record.FormulaRecord;
import org.apache.poi.hssf.record.LabelRecord;
import org.apache.poi.hssf.record.LabelSSTRecord;
import org.apache.poi.hssf.record.MulRKRecord;
import org.apache.poi.hssf.record.NumberRecord;
import org.apache.poi.hssf.record.RKRecord;
import org.apache.poi.hssf.record.RecordFactory;
import org.apache.poi.hssf.record.RecordInputStream;
import org.apache.poi.hssf.record.StringRecord;
import org.apache.poi.hssf.record.UncalcedRecord;
import org.apache.poi.ss.usermodel.FormulaError;
import org.jspecify.annotations.Nullable;

/** Turns the records of one .xls sheet into cells. */
final class XlsCells {

  /** Rows and columns count from 0. A later cell replaces an earlier one in the same place. */
  record Stored(int row, int column, Value value, boolean isFormula) {}

  /** A label with fonts after its text, for which POI has no class. */
  private static final short RICH_LABEL = 0xD6;

  /** The ids that a formula had in Excel 3 and 4, which some writers still give it. */
  private static final short FORMULA_3 = 0x206;

  private static final short FORMULA_4 = 0x406;

  /** A label's row, column, style and length. An empty one may end there, with no flags. */
  private static final int LABEL_HEAD_BYTES = 8;

  /** Whether the records so far ask to be calculated on opening. */
  boolean awaitsCalculation;

  private final XlsWorkbook book;
  private @Nullable FormulaRecord lastFormula;

  XlsCells(XlsWorkbook book) {
    this.book = book;
    this.awaitsCalculation = book.awaitsCalculation;
  }

  List<Stored> of(RecordInputStream in) {
    return switch (in.getSid()) {
      case LabelSSTRecord.sid -> {
        LabelSSTRecord cell = new LabelSSTRecord(in);
        yield List.of(text(cell, book.texts.get(cell.getSSTIndex())));
      }
      case LabelRecord.sid, RICH_LABEL -> {
        if (in.remaining() == LABEL_HEAD_BYTES) {
          yield List.of();
        }
        LabelRecord cell = new LabelRecord(in);
        yield List.of(text(cell, cell.getValue()));
      }
      case NumberRecord.sid -> numbers(new NumberRecord(in));
      case RKRecord.sid -> numbers(RecordFactory.convertToNumberRecord(new RKRecord(in)));
      case MulRKRecord.sid -> numbers(RecordFactory.convertRKRecords(new MulRKRecord(in)));
      case BoolErrRecord.sid -> {
        BoolErrRecord cell = new BoolErrRecord(in);
        yield List.of(
            at(cell, cell.isError() ? error(cell.getErrorValue()) : flag(cell.getBooleanValue())));
      }
      case FormulaRecord.sid, FORMULA_3, FORMULA_4 -> {
        FormulaRecord cell = new FormulaRecord(in);
        lastFormula = cell;
        awaitsCalculation |= cell.isCalcOnLoad();
        yield List.of(at(cell, result(cell)));
      }
      case StringRecord.sid ->
          lastFormula == null
              ? List.of()
              : List.of(text(lastFormula, new StringRecord(in).getString()));
      default -> {
        awaitsCalculation |= in.getSid() == UncalcedRecord.sid;
        yield List.of();
      }
    };
  }

  /** A formula's text result is not here but in the next record, unless it is empty. */
  private Value result(FormulaRecord cell) {
    return switch (cell.getCachedResultTypeEnum()) {
      case NUMERIC -> number(cell, cell.getValue());
      case BOOLEAN -> flag(cell.getCachedBooleanValue());
      case ERROR -> error(cell.getCachedErrorValue());
      default -> cell.hasCachedResultString() ? Value.UNCALCULATED : Value.EMPTY;
    };
  }

  private List<Stored> numbers(NumberRecord... cells) {
    return Stream.of(cells).map(cell -> at(cell, number(cell, cell.getValue()))).toList();
  }

  private Value number(CellValueRecordInterface cell, double number) {
    return Value.ofNumber(
        Double.toString(number), book.styles.format(cell.getXFIndex()), book.from1904);
  }

  private Stored text(CellValueRecordInterface cell, String text) {
    return at(cell, Value.ofText(text, book.styles, cell.getXFIndex()));
  }

  private static Value flag(boolean flag) {
    return Value.other(Boolean.toString(flag));
  }

  private static Value error(int code) {
    return Value.other(FormulaError.forInt(code).getString());
  }

  private static Stored at(CellValueRecordInterface cell, Value value) {
    return new Stored(cell.getRow(), cell.getColumn(), value, cell instanceof FormulaRecord);
  }
}
