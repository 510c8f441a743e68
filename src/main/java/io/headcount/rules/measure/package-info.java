/**
 * The figures that are added up beside the heads, such as FTE. A new one implements {@link
 * io.headcount.rules.measure.Measure} and joins the list there.
 */
package io.headcount.rules.measure;
