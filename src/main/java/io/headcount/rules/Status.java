package io.headcount.rules;

import java.util.regex.Pattern;

/** What a row's status cell says of the person. */
public enum Status {
  /** There is no status, or none with a sure reading. */
  UNSTATED,
  PRESENT,
  GONE;

  private static final Pattern PRESENT_WORDS =
      Pattern.compile(
          "active|activeemployee|employed|current|currentemployee|currentlyemployed|working|present|probation"
              + "|onprobation|sabbatical|onsabbatical|loa|(?:active|on|activeon)?leaveofabsence|(?:active)?onleave"
              + "|(?:on)?(?:paid|unpaid|sick|medical|maternity|paternity|parental|family)leave"
              + "|재직|재직중|재직자|휴직|휴직중|육아휴직|aktiv");
  private static final Pattern GONE_WORDS =
      Pattern.compile(
          "(?:voluntarily|involuntarily)?terminated.*|termed|inactive|retired|retiree|resigned|left|leaver|former"
              + "|formeremployee|exemployee|separated|exited|departed|deceased|dismissed|fired|laidoff|quit"
              + "|퇴사|퇴사자|퇴직|퇴직자|정년퇴직|해고|ausgeschieden");
  private static final Pattern YES = Pattern.compile("yes|y|true|t|1|예|네");
  private static final Pattern NO = Pattern.compile("no|n|false|f|0|아니오|아니요");

  /**
   * Reads a status cell.
   *
   * @param yesMeans what "yes" says in this column: GONE under Attrition, UNSTATED under Status
   */
  public static Status read(String cell, Status yesMeans) {
    String word = Text.squeeze(cell.replaceFirst("\\.0$", ""));
    if (PRESENT_WORDS.matcher(word).matches()) {
      return PRESENT;
    }
    if (GONE_WORDS.matcher(word).matches()) {
      return GONE;
    }
    if (YES.matcher(word).matches()) {
      return yesMeans;
    }
    if (NO.matcher(word).matches() && yesMeans != UNSTATED) {
      return yesMeans == GONE ? PRESENT : GONE;
    }
    return UNSTATED;
  }
}
