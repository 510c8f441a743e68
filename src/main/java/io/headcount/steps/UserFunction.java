package io.headcount.steps;

import io.headcount.model.Employee;
import java.io.Serializable;
import org.apache.flink.api.common.functions.FilterFunction;
import org.apache.flink.api.common.functions.FlatMapFunction;
import org.apache.flink.api.common.functions.Function;
import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.util.Collector;

/** A user's function of any of the three forms. */
sealed interface UserFunction extends Serializable {

  /** What to call in a task. */
  Ready ready(ClassLoader userCode) throws ReflectiveOperationException;

  /** A function that can be called. */
  sealed interface Ready extends UserFunction {

    Function function();

    void apply(Employee employee, Collector<Employee> out) throws Exception;

    @Override
    default Ready ready(ClassLoader userCode) {
      return this;
    }
  }

  record Mapping(MapFunction<Employee, Employee> function) implements Ready {
    @Override
    public void apply(Employee employee, Collector<Employee> out) throws Exception {
      out.collect(function.map(employee));
    }
  }

  record Filtering(FilterFunction<Employee> function) implements Ready {
    @Override
    public void apply(Employee employee, Collector<Employee> out) throws Exception {
      if (function.filter(employee)) {
        out.collect(employee);
      }
    }
  }

  record FlatMapping(FlatMapFunction<Employee, Employee> function) implements Ready {
    @Override
    public void apply(Employee employee, Collector<Employee> out) throws Exception {
      function.flatMap(employee, out);
    }
  }

  /** Made in each task, so its fields need not be serializable. */
  record OfClass(String className) implements UserFunction {
    @Override
    @SuppressWarnings("unchecked") // A function of other types fails on its first row, by name.
    public Ready ready(ClassLoader userCode) throws ReflectiveOperationException {
      Object made = Class.forName(className, true, userCode).getConstructor().newInstance();
      if (made instanceof MapFunction) {
        return new Mapping((MapFunction<Employee, Employee>) made);
      }
      return made instanceof FilterFunction
          ? new Filtering((FilterFunction<Employee>) made)
          : new FlatMapping((FlatMapFunction<Employee, Employee>) made);
    }
  }
}
