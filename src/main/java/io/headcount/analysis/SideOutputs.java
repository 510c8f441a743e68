package io.headcount.analysis;

import org.apache.flink.util.OutputTag;

/** Where an operator can send records beside its main output. */
public interface SideOutputs {

  <T> void output(OutputTag<T> tag, T record);
}
