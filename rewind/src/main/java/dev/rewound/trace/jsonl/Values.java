package dev.rewound.trace.jsonl;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonStreamContext;
import com.fasterxml.jackson.core.JsonToken;
import com.google.common.base.Ascii;
import dev.rewound.geometry.Quat;
import dev.rewound.geometry.Vec3;
import java.io.IOException;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/** Typed values from a JSON stream. Whatever is not exactly what the format asks for is a {@link Wrong}. */
final class Values {
    /** Far beyond any world or clock, and small enough that no product in the geometry overflows. */
    private static final double LARGEST = 1e18;

    /** A fault in a field, for the reader to give a line number. */
    static final class Wrong extends IOException {
        private static final long serialVersionUID = 1;

        Wrong(String cause) {
            super(cause);
        }
    }

    private final JsonParser parser;

    Values(JsonParser parser) {
        this.parser = parser;
    }

    /** Checks that the value at hand is an object and returns its first key, as {@link #next} does. */
    @Nullable
    Key first() throws IOException {
        if (!atObject()) {
            throw expected("an object");
        }
        return next();
    }

    /** Moves to the value of the object's next field and returns its key; null at the end. A null counts as left out. */
    @Nullable
    Key next() throws IOException {
        for (String name = parser.nextFieldName(); name != null; name = parser.nextFieldName()) {
            if (parser.nextToken() != JsonToken.VALUE_NULL) {
                return Key.spelled(name);
            }
        }
        return null;
    }

    boolean atObject() {
        return parser.isExpectedStartObjectToken();
    }

    void skip() throws IOException {
        parser.skipChildren();
    }

    void list() throws IOException {
        if (!parser.isExpectedStartArrayToken()) {
            throw expected("a list");
        }
    }

    boolean nextElement() throws IOException {
        return parser.nextToken() != JsonToken.END_ARRAY;
    }

    double number() throws IOException {
        JsonToken token = parser.currentToken();
        if (token != JsonToken.VALUE_NUMBER_FLOAT && token != JsonToken.VALUE_NUMBER_INT) {
            throw expected("a number");
        }
        double value = parser.getDoubleValue();
        if (Double.isNaN(value) || Math.abs(value) > LARGEST) {
            throw expected(Double.isFinite(value) ? "within 1e18 of 0" : "a finite number");
        }
        return value;
    }

    double notNegative() throws IOException {
        double value = number();
        if (value < 0) {
            throw wrong("is negative (" + found() + ")");
        }
        return value;
    }

    boolean flag() throws IOException {
        if (!parser.currentToken().isBoolean()) {
            throw expected("true or false");
        }
        return parser.getBooleanValue();
    }

    /** An id or a name. Some engines write every number with a fraction, so 7.0 is 7. */
    String label() throws IOException {
        return switch (parser.currentToken()) {
            case VALUE_STRING, VALUE_NUMBER_INT -> parser.getText();
            case VALUE_NUMBER_FLOAT ->
                BigDecimal.valueOf(number()).stripTrailingZeros().toPlainString();
            default -> throw expected("a string or an integer");
        };
    }

    Vec3 vector() throws IOException {
        String form = "[x, y, z]";
        open(form);
        return closed(new Vec3(component(form), component(form), component(form)), form);
    }

    /** As it was written, of any length but 0. */
    Quat rotation() throws IOException {
        String form = "a quaternion [x, y, z, w]";
        open(form);
        Quat rotation = closed(new Quat(component(form), component(form), component(form), component(form)), form);
        if (rotation.dot(rotation) < 1e-200) {
            throw wrong("has length 0, which is no rotation; the identity is [0, 0, 0, 1]");
        }
        return rotation;
    }

    private void open(String form) throws IOException {
        if (!parser.isExpectedStartArrayToken()) {
            throw expected(form);
        }
    }

    private double component(String form) throws IOException {
        if (!nextElement()) {
            throw wrong("has too few numbers: it must be " + form);
        }
        return number();
    }

    private <T> T closed(T value, String form) throws IOException {
        if (nextElement()) {
            throw wrong("is one too many: the list must be " + form);
        }
        return value;
    }

    /** To be called at the end of the object that should have had the field. */
    <T> T required(@Nullable T value, Key key) throws Wrong {
        if (value == null) {
            throw new Wrong(path() + "." + key + " is missing");
        }
        return value;
    }

    Wrong expected(String what) throws IOException {
        return wrong("must be " + what + ", but is " + found());
    }

    Wrong wrong(String cause) {
        String path = path();
        return new Wrong((path.isEmpty() ? "the line" : path) + " " + cause);
    }

    private String found() throws IOException {
        return switch (parser.currentToken()) {
            case START_OBJECT -> "an object";
            case START_ARRAY -> "a list";
            case VALUE_STRING -> quoted(parser.getText());
            default -> Ascii.truncate(parser.getText(), 40, "...");
        };
    }

    static String quoted(String text) {
        return '"' + Ascii.truncate(text, 40, "...") + '"';
    }

    /** Where the parser is, as in {@code actor.hitboxes[2].sphere}. */
    private String path() {
        StringBuilder path = new StringBuilder();
        for (JsonStreamContext at = parser.getParsingContext(); at != null; at = at.getParent()) {
            if (at.hasPathSegment()) {
                path.insert(
                        0,
                        at.inArray()
                                ? "[" + at.getCurrentIndex() + "]"
                                : "." + Ascii.truncate(at.getCurrentName(), 40, "..."));
            }
        }
        return path.indexOf(".") == 0 ? path.substring(1) : path.toString();
    }
}
