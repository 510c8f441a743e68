package io.headcount.read.workbook;

import java.io.Serializable;

/** A cell merged over several rows, as a sheet lists it after its rows. Indexes count from 0. */
public record Merge(int column, int firstRow, int lastRow) implements Serializable {}
