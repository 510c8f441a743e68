/** What both Excel formats share: values, number formats, merged cells, limits and refusals. */
package io.headcount.read.workbook;
