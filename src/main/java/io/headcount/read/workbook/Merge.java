package io.headcount.read.workbook;

import java.io.Serializable;

/** A cell that is merged downwards. A sheet lists these after its rows. All count from 0. */
public record Merge(int column, int firstRow, int lastRow) implements Serializable {}
