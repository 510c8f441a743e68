/** Streams the sheets of an Excel 97-2003 workbook. */
package io.headcount.read.xls;
