package io.headcount.read.workbook;

import io.headcount.rules.Refusal;
import io.headcount.rules.text.Text;

/** Refuses a workbook that would inflate past what can be read in a fixed heap. */
public final class WorkbookLimits {

  public static final long INFLATED_BYTES = 1L << 30;

  /** The heap that a text, a style or a merged cell takes, apart from its characters. */
  public static final int ENTRY_BYTES = 48;

  private static final long HELD_BYTES = Runtime.getRuntime().maxMemory() / 8;

  /** The most XML that one row of a sheet, or one piece of text, may take. */
  private static final int ROW_BYTES = 4 << 20;

  private static final int MOST_SHEETS = 1_000;

  private WorkbookLimits() {}

  public static void checkInflated(double bytes, String file) {
    if (bytes > INFLATED_BYTES) {
      String remedy = "Save the sheet as CSV, which has no such limit.";
      throw new Refusal(file + " inflates past the limit of 1 GiB for a workbook. " + remedy);
    }
  }

  public static void checkHeld(long bytes, String what, String file) {
    if (bytes > HELD_BYTES) {
      throw new Refusal(
          "%s has %s past the limit of an eighth of the heap, %s MiB. Save the sheet as CSV, or give Java a larger heap (-Xmx)."
              .formatted(file, what, HELD_BYTES >> 20));
    }
  }

  public static void checkSheets(int count, String file) {
    if (count > MOST_SHEETS) {
      String remedy = "Save the sheet in a workbook of its own, or as CSV.";
      throw new Refusal(file + " has more than " + Text.number(MOST_SHEETS) + " sheets. " + remedy);
    }
  }

  public static void checkRow(long bytes, String file) {
    if (bytes > ROW_BYTES) {
      String remedy = "Leave the large column out of the export.";
      throw new Refusal(file + " has a row that inflates past the limit of 4 MiB. " + remedy);
    }
  }
}
