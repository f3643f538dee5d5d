package dev.rewound.ui.theme;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.google.common.base.Splitter;
import com.google.common.io.Resources;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import javafx.css.Stylesheet;

/**
 * A step of the build, which compiles AtlantaFX's stylesheets without the controls that Rewound does not use. They are
 * half of its rules, which every launch would load and every node be matched against.
 */
public final class ThemeCompiler {
    /** To use one of these controls, take its style class out. */
    private static final Pattern UNUSED = Pattern.compile("\\.("
            + "accordion|bb-code|breadcrumbs|calendar|caption-menu-item|card|choice-box|color-palette|color-picker"
            + "|custom-color-dialog|custom-text-field|date-picker|date-picker-popup|dialog-pane|html-editor[\\w-]*"
            + "|menu-bar|message|modal-box|modal-pane|notification|pagination|popover|progress-indicator|radio-button"
            + "|ring-progress-indicator|spinner|split-menu-button|split-pane|tab-pane|tile|tile-base|titled-pane"
            + "|tool-bar|tree-cell|tree-table-[\\w-]+|tree-view"
            + ")(?![\\w-])");

    private static final Pattern RULE = Pattern.compile("([^{}]+)(\\{[^{}]*})");

    private ThemeCompiler() {}

    /** The argument is the folder of compiled classes. */
    public static void main(String[] args) throws IOException {
        Path folder = Path.of(args[0], ThemeCompiler.class.getPackageName().split("\\.", -1));
        for (Theme theme : Theme.values()) {
            Path trimmed = folder.resolve(theme.controls() + ".css");
            Files.writeString(trimmed, trim(source(theme)));
            Stylesheet.convertToBinary(
                    trimmed.toFile(), folder.resolve(theme.controls() + ".bss").toFile());
            Files.delete(trimmed);
        }
    }

    private static String source(Theme theme) throws IOException {
        return Resources.toString(
                Resources.getResource(ThemeCompiler.class, "/atlantafx/base/theme/" + theme.controls() + ".css"),
                UTF_8);
    }

    static boolean keeps(String selector) {
        return !UNUSED.matcher(selector).find();
    }

    static String trim(String css) {
        return RULE.matcher(css.replaceAll("(?s)/\\*.*?\\*/", ""))
                .results()
                .map(ThemeCompiler::trim)
                .collect(joining());
    }

    private static String trim(MatchResult rule) {
        String selectors = Splitter.on(',')
                .splitToStream(rule.group(1))
                .filter(ThemeCompiler::keeps)
                .collect(joining(","));
        return selectors.isEmpty() ? "" : selectors + rule.group(2);
    }
}
