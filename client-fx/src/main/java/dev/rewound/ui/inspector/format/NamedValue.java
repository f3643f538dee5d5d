package dev.rewound.ui.inspector.format;

import java.util.List;
import java.util.stream.Collectors;

/** One named value of a list that the user can read and copy. */
public record NamedValue(String name, String value) {
    /** One to a line, for the clipboard. */
    public static String text(List<NamedValue> values) {
        return values.stream().map(named -> named.name + ": " + named.value).collect(Collectors.joining("\n"));
    }
}
