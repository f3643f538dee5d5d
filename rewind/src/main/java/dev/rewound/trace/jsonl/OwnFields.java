package dev.rewound.trace.jsonl;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonStreamContext;
import com.fasterxml.jackson.core.JsonToken;
import dev.rewound.trace.record.RecordText.OwnField;
import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Collects the fields of one line that the format does not know, and notices those that look misspelt. */
@SuppressWarnings("EnumOrdinal") // An array by ordinal notes each key that is read without boxing.
final class OwnFields {
    private record Suspect(int depth, Key meant, String clause) {}

    private final JsonParser parser;
    private final byte[] bytes;
    private final int offset;
    private final boolean keep;
    private final List<OwnField> fields = new ArrayList<>();
    private final List<Suspect> suspects = new ArrayList<>();
    private final List<String> misspellings = new ArrayList<>();
    private final Map<Key, Map<String, Key>> resemblances = new EnumMap<>(Key.class);

    // Objects are numbered as they open. An open object has a key if the key was last read in that object or a later
    // one.
    private final int[] lastMet = new int[Key.UNKNOWN.ordinal() + 1];
    private final int[] open = new int[8];
    private int objects;
    private int depth;

    /** The parser reads these bytes from this offset on. */
    OwnFields(JsonParser parser, byte[] bytes, int offset, boolean keep) {
        this.parser = parser;
        this.bytes = bytes;
        this.offset = offset;
        this.keep = keep;
    }

    void objectOpened() {
        open[depth++] = ++objects;
    }

    void met(Key key) {
        lastMet[key.ordinal()] = objects;
    }

    /** A key is taken for a misspelling only if the object lacks the one that it resembles. */
    void objectClosed() {
        while (!suspects.isEmpty() && suspects.get(suspects.size() - 1).depth() == depth) {
            Suspect suspect = suspects.remove(suspects.size() - 1);
            if (lastMet[suspect.meant().ordinal()] < open[depth - 1]) {
                misspellings.add(0, suspect.clause());
            }
        }
        depth--;
    }

    /** Takes the value at hand, and moves the parser past it. */
    void take() throws IOException {
        JsonToken value = parser.currentToken();
        String name = parser.currentName();
        JsonStreamContext object =
                value.isStructStart() ? parser.getParsingContext().getParent() : parser.getParsingContext();
        JsonStreamContext holder =
                object.getParent().inArray() ? object.getParent().getParent() : object.getParent();
        Key parent = holder.inRoot() ? Key.UNKNOWN : Key.spelled(holder.getCurrentName());
        Key meant = resemblances
                .computeIfAbsent(parent, key -> new HashMap<>())
                .computeIfAbsent(name, key -> Misspellings.meant(parent, name));
        if (meant != Key.UNKNOWN
                && meant != Key.spelled(name)
                && value != JsonToken.VALUE_NULL
                && Misspellings.fits(parent, meant, value)) {
            suspects.add(new Suspect(
                    depth,
                    meant,
                    (holder.inRoot() ? "the key " : parent + " has the key ") + Values.quoted(name)
                            + ", which is ignored and looks like \"" + meant + "\""));
        }
        int from = keep ? (int) parser.currentTokenLocation().getByteOffset() : 0;
        parser.skipChildren();
        if (keep) {
            parser.finishToken();
            int to = (int) parser.currentLocation().getByteOffset();
            fields.add(new OwnField(Key.pointer(object), name, new String(bytes, offset + from, to - from, UTF_8)));
        }
    }

    /** Says that the elements of the list that has just ended are kept in another order: each at its index in this array. */
    void reordered(int[] places) {
        if (fields.isEmpty()) {
            return;
        }
        String list = Key.pointer(parser.getParsingContext()) + "/" + Key.HITBOXES + "/";
        fields.replaceAll(field -> {
            if (!field.parent().startsWith(list)) {
                return field;
            }
            String rest = field.parent().substring(list.length());
            int end = (rest + "/").indexOf('/');
            return new OwnField(
                    list
                            + places[Math.min(places.length - 1, Integer.parseInt(rest, 0, end, 10))]
                            + rest.substring(end),
                    field.name(),
                    field.json());
        });
    }

    /** The fields since the last call. */
    List<OwnField> drainFields() {
        return drain(fields);
    }

    /** A clause about each key since the last call that looks misspelt. */
    List<String> drainMisspellings() {
        return drain(misspellings);
    }

    private static <T> List<T> drain(List<T> list) {
        if (list.isEmpty()) {
            return List.of();
        }
        List<T> all = List.copyOf(list);
        list.clear();
        return all;
    }
}
