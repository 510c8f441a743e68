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

  /** Comes before the entry is added to its person. */
  static void ask(FeedClue clue, Entry entry, SavedSettings saved, boolean allReplace) {
    if (clue == FeedClue.COMPACTED_AND_DATED && !allReplace && !saved.beganInFormatOne()) {
      throw stop(
          entry,
          "a keyed record has a date, on a topic that may be compacted and so keep only each key's last record. If a record replaces the earlier one with its key, give "
              + SavedSettings.REPLACE
              + ". If the topic still has every record, give "
              + SavedSettings.LATEST
              + " "
              + Setting.TOPICS_ARE_WHOLE
              + ".");
    }
    if (saved.hasChosen()) {
      return;
    }
    if (clue == FeedClue.KEYED_AND_DATED) {
      throw stop(
          entry,
          "a keyed record has a date. If a record replaces the earlier one with its key, as a correction does, give "
              + SavedSettings.REPLACE
              + ". If records add to a person's history, give "
              + SavedSettings.LATEST
              + ".");
    }
    if (clue == FeedClue.IN_TWO_DATED_FILES) {
      throw stop(
          entry,
          "id "
              + Text.quote(entry.row().id())
              + " is also in another file with a date in its name. If each file is the whole roster, give "
              + SavedSettings.SNAPSHOTS
              + ". If the files add up, give "
              + SavedSettings.LATEST
              + ", or "
              + SavedSettings.REPLACE
              + " if a row corrects the earlier one.");
    }
  }

  /** Comes after the entry has been added. */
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
