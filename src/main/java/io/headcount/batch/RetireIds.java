package io.headcount.batch;

import io.headcount.diagnostics.Audit;
import io.headcount.diagnostics.ProblemLine;
import io.headcount.rules.row.Retirement;
import io.headcount.runtime.Operators;
import java.util.Arrays;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** A batch of lines of the retired list, in ascending order of position. */
public record RetireIds(long firstPosition, byte[] ids) {

  public static final TypeInformation<RetireIds> TYPE = Types.POJO(RetireIds.class);

  /** The stream of a job with no retired list. */
  public static DataStream<RetireIds> none(StreamExecutionEnvironment env) {
    return Operators.named(
        env.fromData(TYPE, new RetireIds(0, new byte[0])), "no-retired-list", "No retired list");
  }

  /** Tells the audit of each line. */
  public void reportTo(Audit audit, Consumer<ProblemLine> out) {
    RetireLine line = new RetireLine(ids);
    Supplier<String> id = line::id;
    while (line.next()) {
      if (!Retirement.callsOff(line.code)) {
        audit.takeRetireLine(line.position(), id, out);
      }
    }
  }

  /** Splits this batch into pieces that are small enough for Flink to sort in little memory. */
  public void cut(Consumer<RetireIds> out) {
    int from = 0;
    long position = firstPosition;
    for (RetireLine line = new RetireLine(ids); line.next(); ) {
      if (line.from - from >= ShardPacker.BATCH_BYTES) {
        out.accept(new RetireIds(position, Arrays.copyOfRange(ids, from, line.from)));
        from = line.from;
        position = line.position();
      }
    }
    out.accept(new RetireIds(position, Arrays.copyOfRange(ids, from, ids.length)));
  }
}
