package io.headcount.cli;

import static java.util.stream.Collectors.joining;

import io.headcount.count.Shards;
import io.headcount.flow.Findings;
import io.headcount.flow.Operators;
import io.headcount.input.FileInput;
import io.headcount.input.Intake;
import io.headcount.pack.RetireBlock;
import io.headcount.pack.ShardBlock;
import io.headcount.result.Summary;
import io.headcount.rules.Origins;
import io.headcount.table.ReadOptions;
import io.headcount.table.Role;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** The surveyed roster and retired list of a count. */
record Inputs(FileInput rosterFiles, FileInput retiredFiles, ReadOptions options) {

  private static final int NAMES_LISTED = 3;

  static Inputs survey(List<String> employees, List<String> retired, ReadOptions options)
      throws IOException {
    FileInput roster = FileInput.survey(employees, Role.ROSTER, options, 0);
    FileInput leavers = FileInput.survey(retired, Role.RETIRED, options, roster.files().size());
    leavers.checkDistinctFrom(roster);
    return new Inputs(roster, leavers, options);
  }

  long textBytes() {
    return rosterFiles.textBytes() + retiredFiles.textBytes();
  }

  Origins origins() {
    Map<Integer, String> names = new HashMap<>();
    Stream.of(rosterFiles, retiredFiles)
        .forEach(input -> input.files().forEach((number, file) -> names.put(number, file.name())));
    return new Origins(names);
  }

  List<String> conditions() {
    return Stream.concat(options.leftWhen().stream(), options.only().stream())
        .flatMap(condition -> condition.each().stream())
        .toList();
  }

  DataStream<ShardBlock> roster(StreamExecutionEnvironment env, Findings findings) {
    int shards = Shards.forText(rosterFiles.textBytes(), env.getParallelism());
    return rosterFiles.read(
        env,
        "roster",
        new Intake.RosterBlocks(shards, findings.briefing().rules().exactIds()),
        findings);
  }

  DataStream<RetireBlock> retired(StreamExecutionEnvironment env, Findings findings) {
    if (retiredFiles.files().isEmpty()) {
      return Operators.named(
          env.fromData(RetireBlock.TYPE, new RetireBlock(0, new byte[0])), "No retired list");
    }
    return retiredFiles.read(
        env,
        "retired list",
        new Intake.RetireBlocks(findings.briefing().rules().exactIds()),
        findings);
  }

  List<Summary.Line> describe() {
    List<Summary.Line> lines = new ArrayList<>();
    describe("Roster", rosterFiles, lines);
    describe("Retired list", retiredFiles, lines);
    options
        .leftWhen()
        .forEach(condition -> lines.add(new Summary.Line("Left when", condition.toString())));
    options.only().forEach(condition -> lines.add(new Summary.Line("Only", condition.toString())));
    if (retiredFiles.files().isEmpty()
        && rosterFiles.files().values().stream().noneMatch(file -> file.layout().saysWhoLeft())) {
      lines.add(
          new Summary.Line(
              "Leavers",
              "nothing in the input says who left: there is no end date, no status and no retired list"));
    }
    return lines;
  }

  private static void describe(String label, FileInput input, List<Summary.Line> lines) {
    Map<String, List<String>> namesByReading = new LinkedHashMap<>();
    input
        .files()
        .values()
        .forEach(
            file ->
                namesByReading
                    .computeIfAbsent(file.describe(), reading -> new ArrayList<>())
                    .add(file.name()));
    namesByReading.forEach(
        (reading, names) ->
            lines.add(
                new Summary.Line(
                    label,
                    names.stream().limit(NAMES_LISTED).collect(joining(", "))
                        + (names.size() > NAMES_LISTED
                            ? " and " + (names.size() - NAMES_LISTED) + " more"
                            : "")
                        + " ("
                        + reading
                        + ")")));
  }
}
