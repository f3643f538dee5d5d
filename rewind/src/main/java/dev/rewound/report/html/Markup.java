package dev.rewound.report.html;

import com.google.common.html.HtmlEscapers;
import dev.rewound.text.Printable;
import java.util.Arrays;
import java.util.Locale;

/** Builds HTML or SVG from templates. What is filled in is always escaped, so a name from a trace stays text. */
final class Markup {
    private final StringBuilder out = new StringBuilder();

    /** Adds a line. The template is the page's own markup in the form of {@link String#format}, and never from a trace. */
    void add(String template, Object... values) {
        Object[] escaped = Arrays.stream(values).map(Markup::escaped).toArray();
        out.append(String.format(Locale.ROOT, template, escaped)).append('\n');
    }

    private static Object escaped(Object value) {
        return value instanceof Number ? value : HtmlEscapers.htmlEscaper().escape(Printable.of(value.toString()));
    }

    /** Adds the page's own style sheet as it is. */
    void style(String css) {
        out.append("<style>").append(css).append("</style>\n");
    }

    @Override
    public String toString() {
        return out.toString();
    }
}
