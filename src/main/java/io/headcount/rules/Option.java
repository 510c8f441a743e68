package io.headcount.rules;

import java.io.Serializable;

/** A setting with a value, which is empty for a switch. */
public record Option(Setting setting, String value) implements Serializable {

  @Override
  public String toString() {
    return (setting + " " + value).strip();
  }
}
