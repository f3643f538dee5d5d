package dev.rewound.trace.jsonl;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.async.ByteArrayFeeder;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import dev.rewound.trace.record.RecordText;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A run of lines. One parser reads many of them, since setting one up costs more than reading a line. */
final class LineBlock {
    private static final int PIECE_BYTES = 64 << 10;
    private static final JsonFactory JSON = JsonFactory.builder()
            .enable(StreamReadFeature.USE_FAST_DOUBLE_PARSER)
            // So that NaN is refused by the name of its field.
            .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .disable(JsonFactory.Feature.CHARSET_DETECTION)
            .build();

    /** A byte order mark, with each byte as a character. */
    static final String BYTE_ORDER_MARK = "\u00EF\u00BB\u00BF";

    private static final String UNFINISHED =
            "the record does not end on its line, so it is cut short or the file is pretty-printed;"
                    + " a trace has one whole object a line, as jq -c writes it";
    private static final Pattern HEADER =
            Pattern.compile("(?:" + BYTE_ORDER_MARK + ")?\\{\\s*\"[Hh]eader\"\\s*:\\s*\\{");
    private static final Pattern RECORD =
            Pattern.compile("\\{\\s*\"(?i:header|obstacle|actor|pose|shot)\"\\s*:\\s*\\{");

    /**
     * What was read.
     *
     * @param lineCount how many line ends lie before {@code end}
     * @param end where reading must go on: at the block's end, or at the start of a last record that breaks off
     * @param fault why the line at {@code end} cannot be read, if it cannot
     */
    record Result(
            List<ParsedLine> lines,
            int lineCount,
            int end,
            boolean endedEarly,
            @Nullable String fault) {}

    private final byte[] bytes;
    private final int to;
    private final boolean engineLog;
    private final TextKept kept;
    private final List<ParsedLine> lines = new ArrayList<>();
    private int at;
    private int line;
    private @Nullable String fault;

    /** In an engine's log each record starts at its line's first brace, and other lines are skipped. */
    LineBlock(byte[] bytes, int from, int to, boolean engineLog, TextKept kept) {
        this.bytes = bytes;
        this.at = from;
        this.to = to;
        this.engineLog = engineLog;
        this.kept = kept;
    }

    /** Cuts it at line ends into blocks that can be read at the same time. */
    List<LineBlock> pieces() {
        List<LineBlock> pieces = new ArrayList<>();
        for (int start = at, end; start < to; start = end) {
            end = Math.min(to, lineEnd(Math.min(to, start + PIECE_BYTES), to) + 1);
            pieces.add(new LineBlock(bytes, start, end, engineLog, kept));
        }
        return pieces;
    }

    Result read() {
        try {
            boolean more = true;
            while (more && at < to) {
                more = engineLog ? readLogLine() : readRecords();
            }
            return new Result(lines, line, at, at < to, fault);
        } catch (IOException e) {
            throw new UncheckedIOException("Reading bytes in memory cannot fail", e);
        }
    }

    /** Reads until the end or a bad line, and returns whether reading can go on. */
    private boolean readRecords() throws IOException {
        int from = at;
        int firstLine = line;
        try (JsonParser parser = JSON.createParser(bytes, from, to - from)) {
            Values in = new Values(parser, new OwnFields(parser, bytes, from, kept != TextKept.NONE));
            JsonLocation start = null;
            String cause;
            try {
                while (parser.nextToken() != null) {
                    start = parser.currentTokenLocation();
                    Entry entry = EntryParser.entry(in);
                    JsonLocation end = parser.currentTokenLocation();
                    if (end.getLineNr() != start.getLineNr()) {
                        throw new Values.InvalidValue(UNFINISHED);
                    }
                    line = firstLine + start.getLineNr() - 1;
                    add(entry, in, from + (int) start.getByteOffset(), from + (int) end.getByteOffset() + 1);
                    start = null;
                }
                at = to;
                line = firstLine + parser.currentLocation().getLineNr() - 1;
                return true;
            } catch (Values.InvalidValue e) {
                cause = e.getMessage();
            } catch (JsonProcessingException e) {
                cause = in.wrong(syntax(e)).getMessage();
            }
            start = start != null ? start : parser.currentTokenLocation();
            at = Math.min(to, from + (int) Math.max(0, start.getByteOffset()));
            line = firstLine + start.getLineNr() - 1;
            return recover(cause);
        }
    }

    /** A run that is appended to a file may start with its own mark, or after a line that a crash cut off. */
    private boolean recover(@Nullable String cause) throws IOException {
        int end = lineEnd(at, to);
        Matcher header = HEADER.matcher(latin1(at, end));
        if (header.lookingAt() && bytes[at] != '{') {
            at += BYTE_ORDER_MARK.length();
            return true;
        }
        int next = end > at && header.find(1) ? at + header.start() : end;
        int last = next;
        while (last > at && bytes[last - 1] >= 0 && bytes[last - 1] <= ' ') {
            last--;
        }
        if (!breaksOff(at, last)) {
            fault = cause;
            return false;
        }
        int ends = 0;
        for (; next < to && bytes[next] >= 0 && bytes[next] <= ' '; next++) {
            ends += bytes[next] == '\n' ? 1 : 0;
        }
        if (next < to && HEADER.matcher(latin1(next, lineEnd(next, to))).lookingAt()) {
            lines.add(new ParsedLine(line, new Entry.CutOff(), RecordText.NONE, List.of()));
            at = next;
            line += ends;
            return true;
        }
        fault = next < to ? UNFINISHED : null;
        return false;
    }

    private boolean readLogLine() throws IOException {
        int end = at;
        while (end < to && bytes[end] != '\n' && (bytes[end] != '\r' || (end + 1 < to && bytes[end + 1] == '\n'))) {
            end++;
        }
        int start = at;
        while (start < end && bytes[start] != '{') {
            start++;
        }
        if (start < end) {
            try (JsonParser parser = JSON.createParser(bytes, start, end - start)) {
                Values in = new Values(parser, new OwnFields(parser, bytes, start, kept != TextKept.NONE));
                try {
                    parser.nextToken();
                    Entry entry = EntryParser.entry(in);
                    if (!(entry instanceof Entry.Other)) {
                        add(
                                entry,
                                in,
                                start,
                                start + (int) parser.currentTokenLocation().getByteOffset() + 1);
                    }
                } catch (Values.InvalidValue | JsonProcessingException e) {
                    boolean isRecord = RECORD.matcher(latin1(start, end)).lookingAt();
                    if (end == to && breaksOff(start, end)) {
                        at = start;
                        return false;
                    } else if (isRecord && breaksOff(start, bytes[end - 1] == '\r' ? end - 1 : end)) {
                        lines.add(new ParsedLine(line, new Entry.CutOff(), RecordText.NONE, List.of()));
                    } else if (isRecord) {
                        fault = e instanceof JsonProcessingException json
                                ? in.wrong(syntax(json)).getMessage()
                                : e.getMessage();
                        return false;
                    }
                }
            }
        }
        line += end < to ? 1 : 0;
        at = Math.min(to, end + 1);
        return true;
    }

    private void add(Entry entry, Values in, int start, int end) {
        boolean whole = entry instanceof Entry.Other
                ? kept != TextKept.NONE
                : kept == TextKept.LINES && (entry instanceof Entry.OfShot || entry instanceof Entry.OfActor);
        List<RecordText.OwnField> fields = in.ownFields().drainFields();
        RecordText text = !whole && fields.isEmpty()
                ? RecordText.NONE
                : new RecordText(fields, whole ? List.of(new String(bytes, start, end - start, UTF_8)) : List.of());
        lines.add(new ParsedLine(line, entry, text, in.ownFields().drainMisspellings()));
    }

    private int lineEnd(int from, int limit) {
        int end = from;
        while (end < limit && bytes[end] != '\n') {
            end++;
        }
        return end;
    }

    private String latin1(int start, int end) {
        return new String(bytes, start, end - start, StandardCharsets.ISO_8859_1);
    }

    /** Whether these bytes are sound JSON as far as they go, but stop inside an object or list. */
    private boolean breaksOff(int start, int end) throws IOException {
        try (JsonParser parser = JSON.createNonBlockingByteArrayParser()) {
            ((ByteArrayFeeder) parser.getNonBlockingInputFeeder()).feedInput(bytes, start, end);
            while (parser.nextToken() != JsonToken.NOT_AVAILABLE) {
                if (parser.getParsingContext().inRoot()) {
                    return false;
                }
            }
            return !parser.getParsingContext().inRoot();
        } catch (JsonProcessingException unsound) {
            return false;
        }
    }

    /** The parser's own words, without its advice to programmers. */
    private static String syntax(JsonProcessingException e) {
        String words = e.getOriginalMessage().lines().findFirst().orElse("");
        return "is not valid JSON: "
                + words.replaceFirst(
                        "(: was expecting \\(JSON|: expected a valid value| \\(for |, from `|: enable `| \\(consider| \\(not recognized).*",
                        "");
    }
}
