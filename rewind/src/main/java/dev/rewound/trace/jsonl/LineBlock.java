package dev.rewound.trace.jsonl;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.async.ByteArrayFeeder;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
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

    interface Sink {
        /** Takes null for a record of an unknown kind. */
        void accept(@Nullable Entry entry, SourceLine place) throws TraceFormatException;
    }

    /** Where reading must go on: at the block's end, or at the start of a last record that breaks off. */
    record Rest(int offset, SourceLine place) {}

    private record Line(@Nullable Entry entry, SourceLine place) {}

    /** A piece's lines, counted from 0. It has a rest only if it was sound to its end. */
    private record Parsed(List<Line> lines, @Nullable Rest rest) {}

    private final byte[] bytes;
    private final int from;
    private final int to;
    private final SourceLine first;

    LineBlock(byte[] bytes, int from, int to, SourceLine first) {
        this.bytes = bytes;
        this.from = from;
        this.to = to;
        this.first = first;
    }

    /** Reads on every core. A fault is left for {@link #readInTurn} to find, which knows its line and what follows it. */
    Rest read(Sink sink) throws IOException {
        Rest rest = new Rest(from, first);
        for (Parsed piece : pieces().parallelStream().map(LineBlock::parse).toList()) {
            if (piece.rest() == null) {
                return new LineBlock(bytes, rest.offset(), to, rest.place()).readInTurn(sink);
            }
            for (Line line : piece.lines()) {
                sink.accept(line.entry(), rest.place().plus(line.place().line()));
            }
            rest = new Rest(
                    piece.rest().offset(),
                    rest.place().plus(piece.rest().place().line()));
        }
        return rest;
    }

    private List<LineBlock> pieces() {
        List<LineBlock> pieces = new ArrayList<>();
        int start = from;
        while (start < to) {
            int end = Math.min(to, start + PIECE_BYTES);
            while (end < to && bytes[end - 1] != '\n') {
                end++;
            }
            pieces.add(new LineBlock(bytes, start, end, new SourceLine(first.source(), 0)));
            start = end;
        }
        return pieces;
    }

    private Parsed parse() {
        List<Line> lines = new ArrayList<>();
        try {
            Rest rest = readInTurn((entry, place) -> lines.add(new Line(entry, place)));
            return new Parsed(lines, rest.offset() == to ? rest : null);
        } catch (IOException foundAgainInTurn) {
            return new Parsed(lines, null);
        }
    }

    private Rest readInTurn(Sink sink) throws IOException {
        try (JsonParser parser = JSON.createParser(bytes, from, to - from)) {
            Values in = new Values(parser);
            JsonLocation start = null;
            try {
                while (parser.nextToken() != null) {
                    start = parser.currentTokenLocation();
                    Entry entry = EntryParser.entry(in);
                    if (parser.currentTokenLocation().getLineNr() != start.getLineNr()) {
                        throw unfinished(place(start));
                    }
                    sink.accept(entry, place(start));
                    start = null;
                }
                return new Rest(to, place(parser.currentLocation()));
            } catch (Values.Wrong e) {
                return recover(start != null ? start : parser.currentTokenLocation(), String.valueOf(e.getMessage()));
            } catch (JsonProcessingException e) {
                return recover(
                        start != null ? start : parser.currentTokenLocation(),
                        String.valueOf(in.wrong(syntax(e)).getMessage()));
            }
        }
    }

    private SourceLine place(JsonLocation location) {
        return first.plus(location.getLineNr() - 1L);
    }

    private Rest recover(JsonLocation start, String cause) throws IOException {
        int lineStart = Math.min(to, from + (int) Math.max(0, start.getByteOffset()));
        int lineEnd = lineStart;
        while (lineEnd < to && bytes[lineEnd] != '\n' && bytes[lineEnd] != '\r' && bytes[lineEnd] != 0) {
            lineEnd++;
        }
        if (!breaksOff(lineStart, lineEnd)) {
            throw place(start).fault(cause);
        }
        for (int i = lineEnd; i < to; i++) {
            if (bytes[i] < 0 || bytes[i] > ' ') {
                throw unfinished(place(start));
            }
        }
        return new Rest(lineStart, place(start));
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

    private static TraceFormatException unfinished(SourceLine place) {
        return place.fault("the record does not end on its line, so it is cut short or the file is pretty-printed;"
                + " a trace has one whole object a line, as jq -c writes it");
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
