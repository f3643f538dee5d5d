package dev.rewound.trace;

import dev.rewound.trace.record.RecordText;
import dev.rewound.trace.record.RecordText.OwnField;
import dev.rewound.trace.store.PackedBuffer;

/** A {@link RecordText} on a {@link PackedBuffer}. */
final class PackedText {
    private PackedText() {}

    static void write(PackedBuffer buffer, RecordText text) {
        buffer.integer(text.fields().size());
        for (OwnField field : text.fields()) {
            buffer.symbol(field.parent());
            buffer.symbol(field.name());
            buffer.text(field.json());
        }
        buffer.integer(text.lines().size());
        text.lines().forEach(buffer::text);
    }

    static RecordText read(PackedBuffer.Cursor in) {
        return new RecordText(
                in.list(() -> new OwnField(in.symbol(String.class), in.symbol(String.class), in.text())),
                in.list(in::text));
    }
}
