package io.headcount.read.workbook;

import io.headcount.read.format.InputFile;
import io.headcount.rules.Refusal;
import io.headcount.runtime.Failures;
import io.headcount.runtime.files.Scratch;

/** Why a workbook cannot be read, and what to do about it. */
public final class WorkbookRefusals {

  private WorkbookRefusals() {}

  public static Refusal explain(InputFile file, Exception failure) {
    if (Failures.isFullDisk(failure)) {
      return Scratch.cannotWrite(Scratch.TEMPORARY, failure);
    }
    String cause = file.name() + " is damaged, or is not an ordinary Excel workbook. ";
    String remedy =
        "Export it again, or open it and save it as \"Excel Workbook (.xlsx)\" or as CSV.";
    return failure instanceof Refusal refusal ? refusal : new Refusal(cause + remedy, failure);
  }

  public static Refusal saveAgain(InputFile file, String cause) {
    return new Refusal(file.name() + " " + cause + ". Open it and save it as .xlsx or as CSV.");
  }

  public static Refusal tooOld(InputFile file) {
    return saveAgain(file, "is in the format of Excel 95 or older, which cannot be read");
  }

  public static Refusal locked(InputFile file) {
    return new Refusal(
        file.name() + " has a password. Open it and save it with no password, or as CSV.");
  }
}
