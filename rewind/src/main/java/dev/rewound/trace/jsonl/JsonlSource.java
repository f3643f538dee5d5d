package dev.rewound.trace.jsonl;

import dev.rewound.parallel.OrderedResults;
import dev.rewound.trace.mesh.MeshFiles;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** One file or stream, cut into blocks of whole lines. Each header in it starts a {@link Part}. On the thread that reads it. */
public final class JsonlSource {
    static final int MOST_LINE_BYTES = 1 << 20;
    private static final int MOST_MESH_LINE_BYTES = 128 << 20;
    private static final int MOST_WARNINGS = 12;
    private static final Pattern HEADER = Pattern.compile("\"[Hh]eader\"\\s*:\\s*\\{");
    private static final Pattern MESH = Pattern.compile("\"[Mm]esh\"\\s*:\\s*\\{");

    private final String name;
    private final MeshFiles meshes;
    private final boolean optional;
    private final JsonlTrace trace;
    private final List<Part> parts = new ArrayList<>();

    /** By their cause, so that each is given for its first line only. */
    private final Map<String, String> warnings = new LinkedHashMap<>();

    /** While it reads, the trace's buffer. Otherwise just the half-written last line. */
    private byte[] buffer = new byte[0];

    private int size;
    private int line = 1;
    private boolean started;
    private boolean hasRecords;
    private boolean hasHeader;
    private boolean metHeader;
    private boolean engineLog;
    private boolean brokeOff;

    JsonlSource(String name, MeshFiles meshes, boolean optional, JsonlTrace trace) {
        this.name = name;
        this.meshes = meshes;
        this.optional = optional;
        this.trace = trace;
    }

    /** Reads to the stream's end. If that grows, call again: a half-written last line is kept until it is whole. */
    public void read(InputStream in) throws IOException {
        try {
            readBlocks(in);
        } catch (TraceFormatException e) {
            if (!ignored() || metHeader) {
                throw e;
            }
            // It is some other kind of file.
            size = 0;
        }
    }

    private void readBlocks(InputStream in) throws IOException {
        if (size < MOST_LINE_BYTES) {
            System.arraycopy(buffer, 0, trace.readBuffer(), 0, size);
            buffer = trace.readBuffer();
        }
        while (fill(in)) {
            int end = size;
            while (end > 0 && buffer[end - 1] != '\n') {
                end--;
            }
            consume(end);
            if (size == buffer.length) {
                makeRoomForMesh();
            }
        }
        consume(size);
        buffer = size < MOST_LINE_BYTES ? Arrays.copyOf(buffer, size) : buffer;
    }

    /** Returns whether the buffer is full. */
    private boolean fill(InputStream in) throws IOException {
        try {
            while (size < buffer.length) {
                int count = in.read(buffer, size, buffer.length - size);
                if (count < 0) {
                    return false;
                }
                size += count;
            }
            return true;
        } catch (EOFException compressedStreamWasCut) {
            brokeOff = true;
            return false;
        }
    }

    private void makeRoomForMesh() throws TraceFormatException {
        boolean mesh = MESH.matcher(latin1(0, MOST_LINE_BYTES)).find();
        if (!mesh || size >= MOST_MESH_LINE_BYTES) {
            throw place(line)
                    .fault(
                            mesh
                                    ? "the line is longer than the limit of 128 MiB for a mesh; split it into several obstacles"
                                    : "the line is longer than the limit of 1 MiB; a trace has one object a line");
        }
        buffer = Arrays.copyOf(buffer, Math.min(MOST_MESH_LINE_BYTES, size * 4));
    }

    private void consume(int end) throws IOException {
        String first = latin1(0, Math.min(size, 8));
        if (!started && LineBlock.BYTE_ORDER_MARK.startsWith(first)) {
            return;
        }
        if (!started && first.indexOf('\0') >= 0) {
            throw new TraceFormatException(
                    name
                            + " is not text that Rewound can read; save a trace as UTF-8, or as UTF-16 with a byte order mark.");
        }
        int start = first.startsWith(LineBlock.BYTE_ORDER_MARK) ? Math.min(end, LineBlock.BYTE_ORDER_MARK.length()) : 0;
        started = true;
        // A CR waits for its LF, or it would count as a line of its own. A crash can leave NULs after the last line.
        while (end > start && (buffer[end - 1] == '\r' || buffer[end - 1] == 0)) {
            end--;
        }
        if (!hasHeader) {
            String text = latin1(start, end);
            metHeader |= HEADER.matcher(text).find();
            engineLog |= hasTextBeforeHeader(text);
        }
        TextKept kept = trace.textKept();
        List<LineBlock> pieces = new LineBlock(buffer, start, end, engineLog, kept).pieces();
        for (LineBlock.Result piece : OrderedResults.of(pieces, LineBlock::read)) {
            start = accept(piece);
            if (piece.endedEarly()) {
                // What a record that breaks off means depends on what follows it, which may be in the next piece.
                start = accept(new LineBlock(buffer, start, end, engineLog, kept).read());
                break;
            }
        }
        size -= start;
        System.arraycopy(buffer, start, buffer, 0, size);
    }

    /** Whether the header's line, or one before it, starts with something other than a record. */
    private static boolean hasTextBeforeHeader(String text) {
        return text.lines()
                .map(String::strip)
                .filter(line -> !line.isEmpty())
                .filter(line -> line.charAt(0) != '{'
                        || line.length() == 1
                        || HEADER.matcher(line).find())
                .findFirst()
                .map(line -> line.charAt(0) != '{' && !line.equals("[") && !line.startsWith("[{"))
                .orElse(false);
    }

    private String latin1(int start, int end) {
        return new String(buffer, start, end - start, StandardCharsets.ISO_8859_1);
    }

    /** Returns where reading must go on. */
    private int accept(LineBlock.Result piece) throws TraceFormatException {
        for (ParsedLine parsed : piece.lines()) {
            accept(parsed, line + parsed.line());
        }
        line += piece.lineCount();
        if (piece.fault() != null) {
            throw place(line).fault(piece.fault());
        }
        return piece.end();
    }

    private void accept(ParsedLine parsed, int number) throws TraceFormatException {
        boolean header = parsed.entry() instanceof Entry.OfHeader;
        if (parts.isEmpty() || (header && hasHeader)) {
            parts.add(new Part(this, trace.newBuilder()));
        }
        hasHeader |= header;
        hasRecords |= !(parsed.entry() instanceof Entry.Other);
        for (String clause : parsed.misspellings()) {
            if (trace.isNewMisspelling(clause)) {
                warn(clause, number);
            }
        }
        if (parsed.entry() instanceof Entry.CutOff) {
            warn("the record is cut off, and is left out", number);
        } else {
            parts.get(parts.size() - 1).add(parsed.entry(), parsed.text(), number);
        }
    }

    private void warn(String cause, int number) {
        if (warnings.size() < MOST_WARNINGS) {
            warnings.computeIfAbsent(cause, place(number)::says);
        }
    }

    String name() {
        return name;
    }

    SourceLine place(int number) {
        return new SourceLine(name, number);
    }

    MeshFiles meshes() {
        return meshes;
    }

    List<Part> parts() {
        return parts;
    }

    boolean hasHeader() {
        return hasHeader;
    }

    boolean hasRecords() {
        return hasRecords;
    }

    boolean ignored() {
        return optional && !hasRecords;
    }

    String missingHeader() {
        return name + (started ? " has no header" : " is empty")
                + ": a trace starts with the line {\"header\":{\"version\":1}}.";
    }

    List<String> warnings() {
        List<String> all = new ArrayList<>(warnings.values());
        if (brokeOff || (size > 0 && buffer[0] != '\r')) {
            all.add(place(line).says("the last line is cut off; the lines before it are used"));
        }
        return all;
    }
}
