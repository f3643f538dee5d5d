package dev.rewound.ui.theme;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.rewound.ui.stage.Screen;
import java.util.List;
import javafx.scene.control.Control;
import org.junit.jupiter.api.Test;
import org.testfx.api.FxToolkit;

class ThemeCompilerTest {
    @Test
    void dropsOnlyTheSelectorsOfUnusedControls() {
        String css = "/* a, {b} */.button,.tab-pane>.tab,.tile-like{a:1,2;}.spinner:focused{b:2;}.label{c:3;}";
        assertThat(ThemeCompiler.trim(css)).isEqualTo(".button,.tile-like{a:1,2;}.label{c:3;}");
    }

    @Test
    void keepsEveryControlThatTheWindowUses() throws Exception {
        FxToolkit.registerPrimaryStage();
        List<JavaClass> used = new ClassFileImporter()
                        .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
                        .importPackages("dev.rewound.ui")
                        .stream()
                        .flatMap(ours -> ours.getDirectDependenciesFromSelf().stream())
                        .map(Dependency::getTargetClass)
                        .filter(type -> type.isAssignableTo(Control.class)
                                && !type.getPackageName().startsWith("dev.rewound")
                                && !type.getModifiers().contains(JavaModifier.ABSTRACT))
                        .distinct()
                        .toList();
        assertThat(used).extracting(JavaClass::getSimpleName).contains("TableView", "ToggleSwitch");
        for (JavaClass type : used) {
            Control control =
                    Screen.read(() -> (Control) type.reflect().getConstructor().newInstance());
            assertThat(control.getStyleClass()).as(type.getName()).allMatch(name -> ThemeCompiler.keeps("." + name));
        }
    }
}
