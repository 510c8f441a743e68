/**
 * How a job accounts for every row. Tasks send tallies of figures and problems, and the audit adds
 * them up, decides whether the result may be shown, and words the summary.
 */
package io.headcount.diagnostics;
