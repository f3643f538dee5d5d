package dev.rewound.trace.record;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * What a record's text holds beyond the format. The reader keeps it only when it is asked to.
 *
 * @param lines the record as it was written; several where a shot's fields are split between lines
 */
public record RecordText(List<OwnField> fields, List<String> lines) {
    public static final RecordText NONE = new RecordText(List.of(), List.of());

    /**
     * A field that only the game knows.
     *
     * @param parent a JSON pointer from the line to the object that has it, such as {@code /shot/verdict}
     * @param json its value
     */
    public record OwnField(String parent, String name, String json) {}

    public boolean isEmpty() {
        return fields.isEmpty() && lines.isEmpty();
    }

    /** The game's own fields by name, as in {@code damage} and {@code verdict.armour}, each with its value as JSON. */
    public Map<String, String> ownFields() {
        Map<String, String> named = new LinkedHashMap<>();
        for (OwnField field : fields) {
            int inRecord = field.parent().indexOf('/', 1);
            String path =
                    inRecord < 0 ? "" : field.parent().substring(inRecord + 1).replace('/', '.') + ".";
            named.putIfAbsent(path + field.name(), field.json());
        }
        return named;
    }

    /** Both records' text. Where both have a field and the values differ, both are kept, this one's first. */
    public RecordText plus(RecordText other) {
        return other.isEmpty()
                ? this
                : new RecordText(
                        Stream.concat(fields.stream(), other.fields.stream())
                                .distinct()
                                .toList(),
                        Stream.concat(lines.stream(), other.lines.stream())
                                .distinct()
                                .toList());
    }
}
