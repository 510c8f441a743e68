/**
 * What the two Excel formats share: cell values, number formats, merged cells, limits and refusals.
 */
package io.headcount.read.workbook;
