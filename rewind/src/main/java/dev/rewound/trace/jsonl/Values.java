package dev.rewound.trace.jsonl;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonStreamContext;
import com.fasterxml.jackson.core.JsonToken;
import com.google.common.base.Ascii;
import dev.rewound.geometry.Quat;
import dev.rewound.geometry.Vec3;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Typed values from a JSON stream. Whatever is not exactly what the format asks for is an {@link InvalidValue}. */
final class Values {
    /** Far beyond any world or clock, and small enough that no product in the geometry overflows. */
    private static final double LARGEST = 1e18;

    /** A fault in a field, for the reader to give a line number. */
    static final class InvalidValue extends IOException {
        private static final long serialVersionUID = 1;

        InvalidValue(String cause) {
            super(cause);
        }
    }

    private final JsonParser parser;

    private final OwnFields ownFields;

    Values(JsonParser parser, OwnFields ownFields) {
        this.parser = parser;
        this.ownFields = ownFields;
    }

    OwnFields ownFields() {
        return ownFields;
    }

    /** Checks that the value at hand is an object and returns its first key, as {@link #next} does. */
    @Nullable
    Key first() throws IOException {
        if (!atObject()) {
            throw expected("an object");
        }
        ownFields.objectOpened();
        return next();
    }

    /** Moves to the value of the object's next field and returns its key; null at the end. A null counts as left out. */
    @Nullable
    Key next() throws IOException {
        for (String name = parser.nextFieldName(); name != null; name = parser.nextFieldName()) {
            Key key = Key.spelled(name);
            ownFields.met(key);
            if (parser.nextToken() != JsonToken.VALUE_NULL || key == Key.UNKNOWN) {
                return key;
            }
        }
        ownFields.objectClosed();
        return null;
    }

    boolean atObject() {
        return parser.isExpectedStartObjectToken();
    }

    boolean atNumber() {
        return parser.currentToken().isNumeric();
    }

    boolean atText() {
        return parser.hasToken(JsonToken.VALUE_STRING);
    }

    /** Passes over a field that the format does not know. */
    void skip() throws IOException {
        ownFields.take();
    }

    /**
     * The value as a label, if it can be one. Otherwise it is passed over: a game may have had a field of its own by this
     * name before the format did.
     */
    @Nullable
    String labelOrOwn() throws IOException {
        if (atText() || atNumber()) {
            return label();
        }
        skip();
        return null;
    }

    int index() throws IOException {
        double value = number();
        if (value < 0 || value != (int) value) {
            throw expected("an index from 0");
        }
        return (int) value;
    }

    /** One factor for all axes, or one for each. */
    Vec3 scale() throws IOException {
        return atNumber() ? Vec3.ONE.times(number()) : vector();
    }

    /** One of an enum's constants, by its name in any case. */
    <E extends Enum<E>> E oneOf(List<E> constants, String words) throws IOException {
        String label = label();
        for (E constant : constants) {
            if (constant.name().equalsIgnoreCase(label)) {
                return constant;
            }
        }
        throw expected(words);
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
        double[] v = atObject() ? named("xyz") : listed(3, "[x, y, z]");
        return new Vec3(v[0], v[1], v[2]);
    }

    /** As it was written, of any length but 0. */
    Quat rotation() throws IOException {
        double[] q = atObject() ? named("xyzw") : listed(4, "a quaternion [x, y, z, w]");
        Quat rotation = new Quat(q[0], q[1], q[2], q[3]);
        if (rotation.dot(rotation) < 1e-200) {
            throw wrong("has length 0, which is no rotation; the identity is [0, 0, 0, 1]");
        }
        return rotation;
    }

    /** Components by their letters, in any case. Serialisers add others, such as a magnitude, which are dropped. */
    private double[] named(String letters) throws IOException {
        double[] values = new double[letters.length()];
        Arrays.fill(values, Double.NaN);
        for (String name = parser.nextFieldName(); name != null; name = parser.nextFieldName()) {
            parser.nextToken();
            int index = name.length() == 1 ? letters.indexOf(Ascii.toLowerCase(name.charAt(0))) : -1;
            if (index < 0) {
                parser.skipChildren();
            } else {
                values[index] = number();
            }
        }
        for (int i = 0; i < values.length; i++) {
            if (Double.isNaN(values[i])) {
                throw new InvalidValue(path() + "." + letters.charAt(i) + " is missing");
            }
        }
        return values;
    }

    private double[] listed(int count, String form) throws IOException {
        if (!parser.isExpectedStartArrayToken()) {
            throw expected(form);
        }
        double[] values = new double[count];
        int read = 0;
        while (nextElement()) {
            if (read == count) {
                throw wrong("is one too many: the list must be " + form);
            }
            values[read++] = number();
        }
        if (read < count) {
            throw wrong("has too few numbers: it must be " + form);
        }
        return values;
    }

    /** To be called at the end of the object that should have had the field. */
    <T> T required(@Nullable T value, Key key) throws InvalidValue {
        if (value == null) {
            throw new InvalidValue(path() + "." + key + " is missing"
                    + ownFields.drainMisspellings().stream()
                            .filter(clause -> clause.endsWith('"' + key.toString() + '"'))
                            .findFirst()
                            .map(clause -> "; " + clause)
                            .orElse(""));
        }
        return value;
    }

    InvalidValue expected(String what) throws IOException {
        return wrong("must be " + what + ", but is " + found());
    }

    InvalidValue wrong(String cause) {
        String path = path();
        return new InvalidValue((path.isEmpty() ? "the line" : path) + " " + cause);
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
