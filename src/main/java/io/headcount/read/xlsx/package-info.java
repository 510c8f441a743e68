/** Recognises Excel workbooks, and streams the sheets of an .xlsx file. */
package io.headcount.read.xlsx;
