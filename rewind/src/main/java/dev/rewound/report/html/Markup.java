package dev.rewound.report.html;

import com.google.common.html.HtmlEscapers;
import dev.rewound.text.Printable;
import java.util.Locale;

/** Builds HTML or SVG. Text and attribute values are always escaped, so a name from a trace stays text. */
final class Markup {
    private final StringBuilder out = new StringBuilder();

    /** Attributes come as names and values in turn. */
    Markup open(String tag, Object... attributes) {
        out.append('<').append(tag);
        for (int i = 0; i < attributes.length; i += 2) {
            Object value = attributes[i + 1];
            out.append(' ').append(attributes[i]).append("=\"");
            text(value instanceof Double number ? String.format(Locale.ROOT, "%.1f", number) : value.toString());
            out.append('"');
        }
        out.append('>');
        return this;
    }

    Markup close(String tag) {
        out.append("</").append(tag).append(">\n");
        return this;
    }

    Markup text(String text) {
        out.append(HtmlEscapers.htmlEscaper().escape(Printable.of(text)));
        return this;
    }

    Markup element(String tag, String text, Object... attributes) {
        return open(tag, attributes).text(text).close(tag);
    }

    /** Only for the page's own markup, never for anything from a trace. */
    Markup verbatim(String markup) {
        out.append(markup);
        return this;
    }

    @Override
    public String toString() {
        return out.toString();
    }
}
