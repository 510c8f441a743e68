/** Reads a budget as finance saves it, with months across or down, titles and totals. */
package io.headcount.read.plan;
