package dev.deadwood.app;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaField;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses CODE = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .withImportOption(location -> !location.contains("-tests.jar"))
            .importPackages("dev.deadwood");

    @Test
    void theCoreNeedsOnlyJacksonAndJanino() {
        classes()
                .that()
                .resideInAPackage("dev.deadwood.core..")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(
                        "dev.deadwood.core..",
                        "java..",
                        "com.fasterxml.jackson..",
                        "dev.deadwood.janino",
                        "org.jspecify..",
                        "")
                .check(CODE);
    }

    @Test
    void dependenciesPointFromTheAppThroughToolsAndWorldToTheCore() {
        noClasses()
                .that()
                .resideInAPackage("dev.deadwood.world..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("dev.deadwood.tools..", "dev.deadwood.app..", "javafx..")
                .check(CODE);
        noClasses()
                .that()
                .resideInAPackage("dev.deadwood.tools..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("dev.deadwood.app..", "javafx..")
                .check(CODE);
    }

    /** Core's public packages are left out: they forward to the internal ones, which implement their interfaces. */
    @Test
    void packagesHaveNoCycles() {
        for (String root : List.of("core.internal", "world", "tools", "app")) {
            slices().matching("dev.deadwood." + root + ".(**)")
                    .should()
                    .beFreeOfCycles()
                    .check(CODE);
        }
    }

    @Test
    void theTreeEngineKnowsNoCreatures() {
        noClasses()
                .that()
                .resideInAnyPackage(
                        "..core.internal.format..",
                        "..core.internal.compile..",
                        "..core.internal.run..",
                        "..core.engine..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(
                        "..core.internal.creatures..",
                        "..core.internal.project..",
                        "..core.life..",
                        "..core.space..",
                        "..core.creature..",
                        "..core.item..",
                        "..core.spawn..")
                .check(CODE);
    }

    @Test
    void fileFormatsKnowNeitherTheCompilerNorTheInterpreter() {
        noClasses()
                .that()
                .resideInAPackage("..core.internal.format..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("..core.internal.compile..", "..core.internal.run..")
                .check(CODE);
    }

    @Test
    void viewModelsHoldNoControls() {
        noClasses()
                .that()
                .resideInAPackage("dev.deadwood.app.model..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("javafx.scene..", "javafx.stage..")
                .check(CODE);
    }

    @Test
    void theRuntimeReadsNoWallClockAndKeepsNoGenerator() {
        noClasses()
                .that()
                .resideInAnyPackage("dev.deadwood.core..", "dev.deadwood.world..")
                .should()
                .callMethod(System.class, "nanoTime")
                .orShould()
                .callMethod(System.class, "currentTimeMillis")
                .orShould()
                .callMethod(Math.class, "random")
                .orShould()
                .dependOnClassesThat()
                .areAssignableTo(java.util.random.RandomGenerator.class)
                .check(CODE);
    }

    /** They find an enum's constants by reflection, which fails after R8 unless a game has a rule for it. */
    @Test
    void theCoreUsesNoEnumCollections() {
        noClasses()
                .that()
                .resideInAPackage("dev.deadwood.core..")
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(EnumMap.class, EnumSet.class)
                .check(CODE);
    }

    /** Android's engine refuses {@code (?U)}, and a brace that is neither escaped nor part of a count or a class. */
    @Test
    void theCoresPatternsSuitAndroid() throws IllegalAccessException {
        List<String> patterns = new ArrayList<>();
        for (JavaClass type : CODE.that(JavaClass.Predicates.resideInAPackage("dev.deadwood.core.."))) {
            for (JavaField field : type.getFields()) {
                if (field.getRawType().isEquivalentTo(Pattern.class)) {
                    Field constant = field.reflect();
                    constant.setAccessible(true);
                    patterns.add(constant.get(null).toString());
                }
            }
        }

        assertThat(patterns)
                .isNotEmpty()
                .allSatisfy(pattern -> assertThat(pattern.replaceAll("\\\\[pP]\\{\\w+}|\\\\.|\\{[\\d,]+}", ""))
                        .doesNotContain("(?U", "{", "}"));
    }
}
