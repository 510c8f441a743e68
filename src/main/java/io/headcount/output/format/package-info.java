/**
 * One writer for each format of a result: records, a table, CSV, JSON, a workbook and the report.
 * In each of them, a user's text stays text.
 */
package io.headcount.output.format;
