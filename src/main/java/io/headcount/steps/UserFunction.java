package io.headcount.steps;

import io.headcount.model.Employee;
import java.io.Serializable;
import org.apache.flink.api.common.functions.FilterFunction;
import org.apache.flink.api.common.functions.FlatMapFunction;
import org.apache.flink.api.common.functions.Function;
import org.apache.flink.api.common.functions.MapFunction;

/** A user's function, and the flat-map that it amounts to. */
record UserFunction(Function function, FlatMapFunction<Employee, Employee> asFlatMap) {

  /** Is sent to the tasks, where it creates the function. */
  interface Maker extends Serializable {
    UserFunction make(ClassLoader userCode) throws ReflectiveOperationException;
  }

  static Maker ofMap(MapFunction<Employee, Employee> map) {
    return userCode -> new UserFunction(map, (employee, out) -> out.collect(map.map(employee)));
  }

  static Maker ofFilter(FilterFunction<Employee> filter) {
    return userCode ->
        new UserFunction(
            filter,
            (employee, out) -> {
              if (filter.filter(employee)) {
                out.collect(employee);
              }
            });
  }

  static Maker ofFlatMap(FlatMapFunction<Employee, Employee> flatMap) {
    return userCode -> new UserFunction(flatMap, flatMap);
  }

  /** Each task instantiates the class, so its fields need not be serializable. */
  @SuppressWarnings("unchecked") // A function of other types fails on its first row.
  static Maker ofClass(String className) {
    return userCode -> {
      Object made = Class.forName(className, true, userCode).getConstructor().newInstance();
      if (made instanceof MapFunction) {
        return ofMap((MapFunction<Employee, Employee>) made).make(userCode);
      }
      return (made instanceof FilterFunction
              ? ofFilter((FilterFunction<Employee>) made)
              : ofFlatMap((FlatMapFunction<Employee, Employee>) made))
          .make(userCode);
    };
  }
}
