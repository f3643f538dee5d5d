package dev.rewound;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.simpleNameEndingWith;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaMethodCall;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** The three rules of docs/architecture.md. */
class ArchitectureTest {
    private static final JavaClasses MAIN = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .withImportOption(location -> !location.contains("/rewound/v1/") && !location.contains("/test/dev/"))
            .importPackages("dev.rewound");

    private static final DescribedPredicate<JavaClass> RULES = resideInAnyPackage(
            "..rewound.time",
            "..rewound.geometry",
            "..rewound.world",
            "..rewound.snapshot",
            "..rewound.rewind",
            "..rewound.protocol",
            "..rewound.trace",
            "..rewound.trace.analysis",
            "..rewound.diagnosis..",
            "..rewound.admission",
            "..rewound.peer",
            "..rewound.datagram",
            "..rewound.lobby..",
            "..rewound.game",
            "..rewound.arena..",
            "..rewound.match",
            "..rewound.lab",
            "..rewound.session",
            "..rewound.bot",
            "..rewound.link");

    private static DescribedPredicate<JavaMethodCall> callTo(String owner, String... methods) {
        return DescribedPredicate.describe(
                owner + Set.of(methods),
                call -> call.getTargetOwner().getSimpleName().equals(owner)
                        && Set.of(methods).contains(call.getName()));
    }

    @Test
    void theRulesDoNoInputOrOutput() {
        noClasses()
                .that(RULES)
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(
                        "java.nio.file..",
                        "java.nio.channels..",
                        "io.grpc..",
                        "redis..",
                        "java.util.logging..",
                        "..rewound.transport",
                        "..rewound.loop",
                        "..rewound.dial")
                .orShould()
                .dependOnClassesThat()
                .haveNameMatching("java\\.io\\.(File.*|PrintStream)|java\\.net\\.(.*Socket|URL)")
                .check(MAIN);
    }

    @Test
    void theRulesReadNoClockAndStartNoThread() {
        noClasses()
                .that(RULES)
                .should()
                .callMethodWhere(callTo("System", "nanoTime", "currentTimeMillis")
                        .or(callTo("Math", "random"))
                        .or(callTo("Thread", "start", "sleep")))
                .orShould()
                .dependOnClassesThat()
                .haveNameMatching(
                        "java\\.time\\.(Clock|Instant|.*DateTime)|java\\.util\\.(Timer|Date)|java\\.util\\.concurrent\\.(Executors|ThreadLocalRandom)")
                .check(MAIN);
    }

    @Test
    void whatBothEndsComputeIsTheSameOnEveryJvm() {
        noClasses()
                .that()
                .resideInAnyPackage("..rewound.geometry", "..rewound.world", "..rewound.snapshot", "..rewound.rewind")
                .should()
                .callMethodWhere(callTo(
                        "Math", "sin", "cos", "tan", "asin", "acos", "atan", "atan2", "exp", "log", "pow", "hypot",
                        "cbrt"))
                .check(MAIN);
    }

    @Test
    void onlyTheSessionSpeaksForAClient() {
        noClasses()
                .that()
                .resideInAnyPackage("..rewound.ui..", "..rewound.bot", "..rewound.cli")
                .should()
                .dependOnClassesThat()
                .haveNameMatching("dev\\.rewound\\.v1\\.(ClientMessage|Input).*|.*\\.SnapshotDecoder")
                .check(MAIN);
    }

    @Test
    void serverSessionAndReportLeaveRaysToTheJudge() {
        noClasses()
                .that()
                .resideOutsideOfPackages(
                        "..rewound.geometry",
                        "..rewound.rewind",
                        "..rewound.trace.analysis",
                        "..rewound.diagnosis.model",
                        "..rewound.ui..")
                .should()
                .callMethodWhere(callTo("Shape", "entry"))
                .check(MAIN);
    }

    @Test
    void onlyTheStageDrawsTheWorld() {
        noClasses()
                .that()
                .resideOutsideOfPackage("..rewound.ui.stage..")
                .should()
                .dependOnClassesThat()
                .haveNameMatching("javafx\\.scene\\.(image\\.PixelBuffer|SubScene|shape\\.Shape3D)")
                .check(MAIN);
    }

    @Test
    void onlyTheWindowNeedsJavaFx() {
        noClasses()
                .that()
                .resideOutsideOfPackage("..rewound.ui..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("javafx..", "org.controlsfx..", "atlantafx..", "org.kordamp..")
                .check(MAIN);
    }

    @Test
    void viewModelsNeedNoWindow() {
        noClasses()
                .that(resideInAPackage("..rewound.ui..").and(simpleNameEndingWith("Model")))
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(
                        "javafx.scene",
                        "javafx.scene.control",
                        "javafx.scene.layout",
                        "javafx.scene.canvas",
                        "javafx.stage")
                .check(MAIN);
    }

    @Test
    void theLobbyAndTheSessionKnowNoGame() {
        noClasses()
                .that()
                .resideInAnyPackage(
                        "..rewound.admission",
                        "..rewound.lobby..",
                        "..rewound.recording..",
                        "..rewound.serve",
                        "..rewound.session",
                        "..rewound.game",
                        "..rewound.protocol")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(
                        "..rewound.arena..",
                        "..rewound.world",
                        "..rewound.snapshot",
                        "..rewound.match",
                        "..rewound.lab",
                        "..rewound.rewind")
                .check(MAIN);
    }

    @Test
    void onlyTheProtocolNamesTheArenasTypedFields() {
        noClasses()
                .that()
                .resideOutsideOfPackages("..rewound.arena..", "..rewound.match", "..rewound.lab")
                .and()
                .doNotHaveSimpleName("Protocol")
                .should()
                .callMethodWhere(callTo("ClientMessage", "hasInput", "getInput", "hasLab", "getLab")
                        .or(callTo(
                                "ServerMessage",
                                "hasSnapshot",
                                "hasVerdict",
                                "hasPlacement",
                                "hasDamage",
                                "hasKilledBy",
                                "hasLab")))
                .orShould()
                .accessTargetWhere(DescribedPredicate.describe(
                        "a case for one of them",
                        access -> access.getTargetOwner().getName().matches(".*(Client|Server)Message.KindCase")
                                && access.getName().matches("INPUT|LAB|SNAPSHOT|VERDICT|PLACEMENT|DAMAGE|KILLED_BY")
                                && !access.getOriginOwner().getName().contains(".Protocol$")))
                .check(MAIN);
    }

    @Test
    void aGameReachesItsLobbyOnlyThroughTheContract() {
        noClasses()
                .that()
                .resideInAnyPackage("..rewound.arena..", "..rewound.match", "..rewound.lab", "..rewound.bot")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(
                        "..rewound.lobby..",
                        "..rewound.admission",
                        "..rewound.peer",
                        "..rewound.transport",
                        "..rewound.dial")
                .orShould()
                .dependOnClassesThat()
                .haveNameMatching("dev\\.rewound\\.session\\.(Connection|Dialer)")
                .check(MAIN);
    }

    @Test
    void noClassNameIsUsedTwice() {
        assertThat(MAIN.stream()
                        .filter(JavaClass::isTopLevelClass)
                        .map(JavaClass::getSimpleName)
                        .filter(name -> !name.equals("package-info")))
                .doesNotHaveDuplicates();
    }

    @Test
    void packagesFormNoCycle() {
        slices().matching("dev.rewound.(**)").should().beFreeOfCycles().check(MAIN);
    }
}
