package io.headcount.question;

/** An opening count and the moves since, from which a trend's other figures follow. */
public interface Balance {

  long opening();

  long hired();

  long movedIn();

  long left();

  long movedOut();

  /** Those of the leavers who were still there on the period's last day. */
  long leftOnLastDay();

  default long closing() {
    return opening() + hired() + movedIn() - left() - movedOut();
  }

  /** What a count of the period's last day gives. */
  default long lastDayCount() {
    return closing() + leftOnLastDay();
  }
}
