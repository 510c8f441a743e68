package io.headcount.watch.person;

import io.headcount.rules.Refusal;
import io.headcount.rules.Setting;
import io.headcount.rules.text.Text;
import io.headcount.runtime.Failures;
import io.headcount.watch.Entry;
import io.headcount.watch.FeedClue;
import io.headcount.watch.state.SavedSettings;

/**
 * Stops a job at the first clue that a feed has no sure reading. No checkpoint can follow that
 * clue, so the state is whole, and it means the same under each answer that has not been ruled out.
 */
final class FeedQuestions {

  private static final String STATE_IS_WHOLE =
      "\nNothing is lost: start again with the option, from the same state if there is any.";

  private FeedQuestions() {}

  /** Stops the job if the clue raises a question. Call it before the entry is added. */
  static void ask(FeedClue clue, Entry entry, SavedSettings saved, boolean allReplace) {
    if (clue == FeedClue.COMPACTED_AND_DATED && !allReplace && !saved.beganInFormatOne()) {
      throw stop(
          entry,
          "a keyed record has a date, on a topic that may be compacted and so keep only each key's last record. If a record replaces the earlier one with its key, give %s. If the topic still has every record, give %s %s."
              .formatted(SavedSettings.REPLACE, SavedSettings.LATEST, Setting.TOPICS_ARE_WHOLE));
    }
    if (saved.hasChosen()) {
      return;
    }
    if (clue == FeedClue.KEYED_AND_DATED) {
      throw stop(
          entry,
          "a keyed record has a date. If a record replaces the earlier one with its key, as a correction does, give %s. If records add to a person's history, give %s."
              .formatted(SavedSettings.REPLACE, SavedSettings.LATEST));
    }
    if (clue == FeedClue.IN_TWO_DATED_FILES) {
      String id = Text.quote(entry.row().id());
      throw stop(
          entry,
          "id %s is also in another file with a date in its name. If each file is the whole roster, give %s. If the files add up, give %s, or %s if a row corrects the earlier one."
              .formatted(id, SavedSettings.SNAPSHOTS, SavedSettings.LATEST, SavedSettings.REPLACE));
    }
  }

  /** Notes the answers that no longer fit the state. Call it after the entry is added. */
  static void ruleOut(FeedClue clue, Entry entry, Person person, SavedSettings saved) {
    if (saved.hasChosen()) {
      return;
    }
    if (entry.isOfRoster() && clue != FeedClue.IN_DATED_FILE) {
      saved.ruleOut(SavedSettings.SNAPSHOTS);
    }
    if (clue == FeedClue.KEY_OF_SEVERAL_PEOPLE
        || person.standing(true).size() < person.entries().size()) {
      saved.ruleOut(SavedSettings.REPLACE);
    }
  }

  private static RuntimeException stop(Entry entry, String question) {
    return Failures.withoutRestart(
        new Refusal(
            "This feed has no sure count.\n" + entry.stamp() + ": " + question + STATE_IS_WHOLE));
  }
}
