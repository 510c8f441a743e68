package io.headcount.run.options;

import io.headcount.rules.Setting;
import io.headcount.rules.settings.Settings;
import io.headcount.rules.settings.UsageError;
import io.headcount.rules.text.Text;
import io.headcount.steps.Step;
import io.headcount.steps.Steps;
import java.util.ArrayList;
import java.util.List;

/** The user's own functions, as --transform gives them. */
public record UserSteps(List<String> transforms) {
  public UserSteps(Settings settings) {
    this(settings.all(Setting.TRANSFORM));
  }

  /** Whether any step deals the rows out anew among its subtasks, which changes their order. */
  public boolean changesOrder() {
    return transforms.stream().anyMatch(one -> one.matches(".*[:,](?:rebalance|parallelism=).*"));
  }

  public List<Step> steps(ClassLoader userCode) {
    List<Step> steps = new ArrayList<>();
    for (String transform : transforms) {
      List<String> words = List.of(transform.split("[:,]", -1));
      Step step = Steps.ofClass(words.get(0), userCode);
      for (String how : words.subList(1, words.size())) {
        step = placed(step, how);
      }
      steps.add(step);
    }
    return steps;
  }

  private static Step placed(Step step, String how) {
    String value = how.substring(how.indexOf('=') + 1);
    if (how.matches("parallelism=[1-9]\\d{0,3}")) {
      return step.parallelism(Integer.parseInt(value));
    }
    if (how.matches("slots=.+")) {
      return step.slotSharingGroup(value);
    }
    return switch (how) {
      case "new-chain" -> step.startNewChain();
      case "alone" -> step.standAlone();
      case "rebalance" -> step.afterRebalance();
      default ->
          throw new UsageError(
              "--transform: %s is none of new-chain, alone, rebalance, parallelism=N and slots=GROUP."
                  .formatted(Text.quote(how)));
    };
  }
}
