package dev.rewound.open;

import dev.rewound.trace.Trace;
import java.io.IOException;
import java.io.InputStream;

/** A binary form of one whole match. A game that has one passes it to {@link TraceFiles}. */
public interface RecordingFormat {
    /** How its files' names end, with the dot. */
    String extension();

    /** Whether a file's first eight bytes are those of this format. */
    boolean hasMark(byte[] start);

    /** A failure's message is a sentence for the user. */
    Trace read(InputStream in) throws IOException;
}
