package dev.deadwood.app;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses CODE = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("dev.deadwood");

    @Test
    void theCoreNeedsOnlyJackson() {
        classes()
                .that()
                .resideInAPackage("dev.deadwood.core..")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage("dev.deadwood.core..", "java..", "com.fasterxml.jackson..", "org.jspecify..", "")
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

    @Test
    void packagesHaveNoCycles() {
        slices().matching("dev.deadwood.(*).(*)..").should().beFreeOfCycles().check(CODE);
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
}
