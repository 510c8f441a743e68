package io.headcount;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.library.Architectures;
import io.headcount.api.Headcount;
import io.headcount.cli.Cli;
import io.headcount.runtime.FlinkInternals;
import io.headcount.runtime.engine.PortlessFlink;
import java.util.List;
import java.util.stream.Stream;
import org.apache.flink.annotation.Internal;
import org.junit.jupiter.api.Test;

class ArchitectureTest {

  private static final JavaClasses PRODUCT =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("io.headcount");

  /** From the top. The empty name is the main class and the function. */
  private static final List<String> LAYERS =
      List.of(
          "cli",
          "watch",
          "sql",
          "output",
          "api",
          "",
          "question",
          "source",
          "steps",
          "batch",
          "read",
          "diagnostics",
          "runtime",
          "model",
          "rules");

  /**
   * The main class alone looks up: it starts the command line, and its example uses the library.
   */
  @Test
  void aLayerUsesOnlyThoseBelowIt() {
    Architectures.LayeredArchitecture layers =
        Architectures.layeredArchitecture()
            .consideringOnlyDependenciesInLayers()
            .ensureAllClassesAreContainedInArchitecture()
            .ignoreDependency(HeadcountJob.class, Cli.class)
            .ignoreDependency(HeadcountJob.class, Headcount.class);
    for (String layer : LAYERS) {
      layers =
          layers
              .layer("io.headcount." + layer)
              .definedBy(layer.isEmpty() ? "io.headcount" : "io.headcount." + layer + "..");
    }
    layers = layers.whereLayer("io.headcount.cli").mayNotBeAccessedByAnyLayer();
    for (int layer = 1; layer < LAYERS.size(); layer++) {
      layers =
          layers
              .whereLayer("io.headcount." + LAYERS.get(layer))
              .mayOnlyBeAccessedByLayers(
                  LAYERS.subList(0, layer).stream()
                      .map(above -> "io.headcount." + above)
                      .toArray(String[]::new));
    }
    layers.check(PRODUCT);
  }

  @Test
  void eachStepOfReadingUsesOnlyThoseBeforeIt() {
    slices().matching("io.headcount.read.(*)..").should().beFreeOfCycles().check(PRODUCT);
    List<String> steps =
        Stream.of("plan", "trial", "discovery", "rows", "schema")
            .map(step -> "io.headcount.read." + step)
            .toList();
    for (int step = 1; step <= steps.size(); step++) {
      String[] later = steps.subList(0, step).toArray(String[]::new);
      noClasses()
          .that()
          .resideInAPackage("io.headcount.read..")
          .and()
          .resideOutsideOfPackages(later)
          .should()
          .dependOnClassesThat()
          .resideInAnyPackage(later)
          .check(PRODUCT);
    }
  }

  @Test
  void rulesArePlainJava() {
    noClasses()
        .that()
        .resideInAnyPackage("io.headcount.rules", "io.headcount.read..")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("org.apache.flink.streaming..")
        .check(PRODUCT);
    noClasses()
        .that()
        .resideInAPackage("io.headcount.rules")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("org.apache.flink..")
        .check(PRODUCT);
  }

  @Test
  void onlyTwoClassesUseFlinksInternals() {
    DescribedPredicate<JavaClass> internal =
        DescribedPredicate.describe(
            "are @Internal",
            // Whoever implements Kafka's public serialization schema must name this parameter's
            // type.
            type ->
                type.isAnnotatedWith(Internal.class)
                    && !type.getSimpleName().equals("KafkaSinkContext"));
    DescribedPredicate<JavaAccess<?>> internalMember =
        DescribedPredicate.describe(
            "is @Internal", access -> access.getTarget().isAnnotatedWith(Internal.class));
    noClasses()
        .that()
        .doNotBelongToAnyOf(FlinkInternals.class, PortlessFlink.class)
        .should()
        .dependOnClassesThat(internal)
        .orShould()
        .accessTargetWhere(internalMember)
        .check(PRODUCT);
    // The rule above would also pass if the annotation could not be seen.
    assertThat(PRODUCT.get(FlinkInternals.class).getDirectDependenciesFromSelf())
        .anyMatch(use -> internal.test(use.getTargetClass()));
    assertThat(PRODUCT.get(FlinkInternals.class).getAccessesFromSelf()).anyMatch(internalMember);
  }
}
