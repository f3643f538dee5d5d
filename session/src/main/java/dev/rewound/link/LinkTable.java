package dev.rewound.link;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Reads one file of measured delays, as scripts and spreadsheets save it. */
final class LinkTable {
    private record Row(int line, long timeMicros, long upMicros, long downMicros) {}

    private static final List<String> COLUMNS = List.of("ms", "up_ms", "down_ms");
    private static final Pattern NOT_A_NAME = Pattern.compile("[^\\p{L}\\p{N}]");
    private static final Pattern NUMBER = Pattern.compile("[+-]?(\\d++\\.?\\d*+|\\.\\d++)([eE][+-]?\\d++)?");
    private static final Pattern GROUPED = Pattern.compile("[1-9]\\d{0,2}(,\\d{3})++(\\.\\d*+)?");
    private static final long MAX_TIME_MICROS = Long.MAX_VALUE / 8;

    private final String name;
    private char separator;
    private List<Integer> columns = List.of();
    private int width;
    private int lineNumber;

    LinkTable(String name) {
        this.name = name;
    }

    MeasuredLink read(String csv) {
        List<Row> rows = new ArrayList<>();
        csv.lines().forEach(line -> {
            lineNumber++;
            if (columns.isEmpty()) {
                findHeader(line);
            } else if (!line.stripLeading().startsWith("#")) {
                List<String> cells = cells(line);
                if (!cells.stream().allMatch(String::isEmpty)) {
                    rows.add(row(cells));
                }
            }
        });
        if (columns.isEmpty()) {
            throw new IllegalArgumentException(
                    name + " has no header with the columns ms, up_ms and down_ms; it must be CSV text.");
        }
        if (rows.isEmpty()) {
            throw new IllegalArgumentException(name + " has no rows under its header.");
        }
        return link(rows);
    }

    private MeasuredLink link(List<Row> rows) {
        rows.sort(Comparator.comparingLong(Row::timeMicros));
        for (int i = 1; i < rows.size(); i++) {
            if (rows.get(i).timeMicros() == rows.get(i - 1).timeMicros()) {
                lineNumber = rows.get(i).line();
                throw problem("its ms is the same as on line " + rows.get(i - 1).line());
            }
        }
        long first = rows.get(0).timeMicros();
        return new MeasuredLink(
                name,
                rows.stream().mapToLong(row -> row.timeMicros() - first).toArray(),
                rows.stream().mapToLong(Row::upMicros).toArray(),
                rows.stream().mapToLong(Row::downMicros).toArray());
    }

    /** The header is the first line that names the three columns, and it settles the separator. */
    private void findHeader(String line) {
        for (char candidate : ",;\t|".toCharArray()) {
            separator = candidate;
            List<String> names = cells(line).stream().map(LinkTable::bare).toList();
            List<Integer> found =
                    COLUMNS.stream().map(LinkTable::bare).map(names::indexOf).toList();
            if (!found.contains(-1)) {
                columns = found;
                width = names.size();
                return;
            }
        }
    }

    private Row row(List<String> cells) {
        if (cells.stream().skip(width).anyMatch(cell -> !cell.isEmpty())) {
            throw problem("it has more values than the header has columns; write decimals with a point");
        }
        return new Row(
                lineNumber,
                micros(cells, 0, MAX_TIME_MICROS),
                micros(cells, 1, SyntheticLink.MAX_DELAY_MICROS),
                micros(cells, 2, SyntheticLink.MAX_DELAY_MICROS));
    }

    private long micros(List<String> cells, int column, long maxMicros) {
        String cell = columns.get(column) < cells.size() ? cells.get(columns.get(column)) : "";
        String shown = COLUMNS.get(column) + " is \""
                + Ascii.truncate(CharMatcher.javaIsoControl().removeFrom(cell), 30, "...") + "\"";
        String value =
                cell.endsWith("ms") ? cell.substring(0, cell.length() - 2).strip() : cell;
        boolean grouped = GROUPED.matcher(value).matches();
        if (grouped && separator != ',' && !value.contains(".")) {
            throw problem(shown + ", which may be thousands or decimals; write it without a comma");
        }
        String number = value.replace(",", grouped ? "" : ".");
        if (!NUMBER.matcher(number).matches()) {
            throw problem(shown + ", not a number of milliseconds");
        }
        long micros = Math.round(Double.parseDouble(number) * 1000);
        if (micros < 0 || micros > maxMicros) {
            throw problem(shown + ", but must be from 0 to " + maxMicros / 1000);
        }
        return micros;
    }

    private List<String> cells(String line) {
        List<String> cells = new ArrayList<>();
        StringBuilder cell = new StringBuilder();
        boolean quoted = false;
        for (int i = 0; i <= line.length(); i++) {
            if (i == line.length() || (line.charAt(i) == separator && !quoted)) {
                cells.add(CharMatcher.whitespace().trimFrom(cell));
                cell.setLength(0);
            } else if (line.charAt(i) == '"') {
                quoted = !quoted;
            } else {
                cell.append(line.charAt(i));
            }
        }
        return cells;
    }

    private static String bare(String columnName) {
        return NOT_A_NAME.matcher(columnName).replaceAll("").toLowerCase(Locale.ROOT);
    }

    private IllegalArgumentException problem(String what) {
        return new IllegalArgumentException(name + ", line " + lineNumber + ": " + what + ".");
    }
}
