package io.headcount.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.headcount.rules.Setting;
import io.headcount.rules.settings.Settings;
import io.headcount.runtime.engine.Engine;
import io.headcount.testing.Run;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

class ErrorTextTest {
  @Test
  void aFullDiskIsNamedByWhatFillsIt() {
    Exception failure =
        new RuntimeException("checkpoint failed", new IOException("No space left on device"));

    for (Exception cause :
        List.of(
            failure, new RuntimeException("Exceeded checkpoint tolerable failure threshold."))) {
      assertThat(
              ErrorText.ofFailure(cause, Settings.NONE.with(Setting.STATE.to("kept")), Run.LOCAL))
          .contains("--state kept", "disk is full");
    }
    assertThat(ErrorText.ofFailure(failure, Settings.NONE, Run.LOCAL)).contains("Scratch files");
  }

  @Test
  void anOldClusterIsNamed() {
    assertThatThrownBy(() -> Engine.checkVersion("1.20"))
        .hasMessageContainingAll("Flink 1.20", "2.0 or later");
    assertThatCode(() -> Engine.checkVersion("2.0")).doesNotThrowAnyException();
  }
}
