package io.headcount.source;

import io.headcount.batch.RetireIds;
import io.headcount.batch.RosterShard;
import io.headcount.diagnostics.AuditSettings;
import io.headcount.diagnostics.Diagnostics;
import io.headcount.rules.Refusal;
import io.headcount.rules.Wording;
import io.headcount.rules.judge.CountRules;
import io.headcount.steps.Step;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.apache.flink.streaming.api.datastream.DataStream;

/** A roster and a retired list, wherever they come from. */
public interface Inputs {

  /** Tells the audit where the rows come from, and how they are read. */
  AuditSettings describe(CountRules rules, boolean listsEveryProblem);

  /**
   * Adds the roster to the job, followed by the user's steps, and with its joined tables.
   *
   * @param inOrder whether a later row must have a later position
   * @param rowsPerGroup how many rows of the result each group makes
   * @throws Refusal if its columns raise a question
   */
  DataStream<RosterShard> roster(
      List<Step> steps, boolean inOrder, int rowsPerGroup, Diagnostics diagnostics)
      throws IOException;

  default Wording wording() {
    return Wording.OPTIONS;
  }

  /** The number of shards over which the roster's people are spread by id. */
  default int shards() {
    return RosterShard.FOR_UNKNOWN_SIZE;
  }

  default boolean isSnapshots() {
    return false;
  }

  /** Adds the retired list to the job, if there is one. */
  Optional<DataStream<RetireIds>> retired(Diagnostics diagnostics);
}
