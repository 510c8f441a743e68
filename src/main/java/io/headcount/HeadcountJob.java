package io.headcount;

import io.headcount.analysis.Observer;
import io.headcount.api.Headcount;
import io.headcount.batch.Employees;
import io.headcount.batch.RetireIds;
import io.headcount.cli.Cli;
import io.headcount.model.Employee;
import io.headcount.model.EmployeeLeft;
import io.headcount.model.RetireId;
import io.headcount.question.Answer;
import io.headcount.question.RunningLine;
import io.headcount.rules.judge.CountRules;
import io.headcount.runtime.BatchOrder;
import io.headcount.source.DelayedSource;
import java.time.Duration;
import java.util.List;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.datastream.SingleOutputStreamOperator;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;

/** Says how many people are left in each department. */
public final class HeadcountJob {

  private HeadcountJob() {}

  /** With no arguments, prints the {@link #example}. */
  public static void main(String[] args) {
    Cli.main(args);
  }

  /** An {@code EmployeeLeft} for each employee who has not retired. Neither delay changes it. */
  public static Answer<RunningLine> example(
      StreamExecutionEnvironment env, Duration employeeDelay, Duration retireDelay) {
    // Not constants: they would start Flink's loggers before the command line has silenced them.
    List<Employee> roster =
        List.of(
            new Employee("1", "dept1"),
            new Employee("2", "dept2"),
            new Employee("3", "dept3"),
            new Employee("4", "dept1"),
            new Employee("5", "dept2"),
            new Employee("6", "dept3"),
            new Employee("7", "dept4"));
    List<RetireId> retireIds = List.of(new RetireId("2"), new RetireId("6"));
    DataStream<Employee> employees = DelayedSource.of(env, "employees", roster, employeeDelay);
    DataStream<RetireId> retired = DelayedSource.of(env, "retired", retireIds, retireDelay);
    return Headcount.of(employees, retired).runningCount();
  }

  /**
   * The pattern, through which {@link Headcount} leads the example, files and the library alike.
   * BATCH mode gives each subtask every retire id before its first employee, so nothing waits.
   */
  public static SingleOutputStreamOperator<EmployeeLeft> count(
      DataStream<Employees> employees,
      DataStream<RetireIds> retired,
      CountRules rules,
      Observer.Factory observer) {
    BatchOrder.require(employees, retired);
    return employees
        .keyBy(Employees::groupKey, Types.STRING)
        .connect(retired.broadcast(CountEmployeesLeft.RETIRED))
        .process(new CountEmployeesLeft(rules, observer), EmployeeLeft.TYPE);
  }
}
