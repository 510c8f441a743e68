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
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.flink.annotation.Internal;
import org.junit.jupiter.api.Test;

class ArchitectureTest {

  private static final JavaClasses PRODUCT =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("io.headcount");

  private static final int MOST_CLASSES = 20;

  /** From the top. The empty name is the main class and the function. */
  private static final List<String> LAYERS =
      List.of(
          "cli",
          "ui",
          "run",
          "watch",
          "sql",
          "output",
          "api",
          "pipeline",
          "",
          "analysis",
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
  void noPackagesDependOnEachOtherInACircle() {
    slices().matching("io.headcount.(**)").should().beFreeOfCycles().check(PRODUCT);
  }

  @Test
  void eachPackageSaysItsJobAndIsNoHeap() throws IOException {
    try (Stream<Path> files = Files.walk(Path.of("src/main/java"))) {
      Map<Path, List<Path>> byPackage =
          files.filter(Files::isRegularFile).collect(Collectors.groupingBy(Path::getParent));

      assertThat(byPackage)
          .isNotEmpty()
          .allSatisfy(
              (folder, own) ->
                  assertThat(own)
                      .contains(folder.resolve("package-info.java"))
                      .hasSizeLessThanOrEqualTo(MOST_CLASSES + 1));
    }
  }

  /** The launcher's tuning names methods as text, so a class that moves would silently lose it. */
  @Test
  void theCompilerDirectivesNameMethodsThatExist() throws IOException {
    List<String> methods =
        PRODUCT.stream()
            .flatMap(type -> type.getMethods().stream())
            .map(method -> method.getOwner().getName().replace('.', '/') + "." + method.getName())
            .toList();
    String directives = Files.readString(Path.of("src/dist/lib/compiler-directives.json"));

    assertThat(Pattern.compile("io/headcount/[^\"]*").matcher(directives).results())
        .isNotEmpty()
        .allSatisfy(
            named ->
                assertThat(
                        methods.stream()
                            .anyMatch(
                                method ->
                                    method.matches(
                                        named.group().replace(".", "\\.").replace("*", ".*"))))
                    .as(named.group())
                    .isTrue());
  }

  @Test
  void onlyTheCommandLineAndAWatchOnAClusterPrint() {
    noClasses()
        .that()
        .resideOutsideOfPackages("io.headcount.cli", "io.headcount.watch.output")
        .should()
        .accessField(System.class, "out")
        .orShould()
        .accessField(System.class, "err")
        .check(PRODUCT);
  }

  @Test
  void rulesArePlainJava() {
    noClasses()
        .that()
        .resideInAnyPackage("io.headcount.rules..", "io.headcount.read..")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("org.apache.flink.streaming..")
        .check(PRODUCT);
    noClasses()
        .that()
        .resideInAPackage("io.headcount.rules..")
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
