package io.headcount.flow;

import io.headcount.result.Finding;
import io.headcount.result.Outcome;
import org.apache.flink.api.common.typeinfo.TypeInformation;

/** The types of the streams that carry several kinds of record. */
public final class FlowTypes {

  public static final TypeInformation<Finding> FINDING = new SealedType<>(Finding.class);
  public static final TypeInformation<Outcome> OUTCOME = new SealedType<>(Outcome.class);

  private FlowTypes() {}
}
