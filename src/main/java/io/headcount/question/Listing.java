package io.headcount.question;

import io.headcount.diagnostics.AuditSettings;
import java.util.List;

/** How an analysis lists the people behind its numbers. */
public interface Listing {

  /** Those before the roster's own. */
  List<Column> columns();

  /** Sends the lines to {@link People#LINES}. */
  Measure measure(AuditSettings settings);
}
