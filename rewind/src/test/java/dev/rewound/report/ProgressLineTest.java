package dev.rewound.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

class ProgressLineTest {
    @Test
    void onlyALongRunShowsProgressAndItIsWipedAfterwards() {
        ByteArrayOutputStream terminal = new ByteArrayOutputStream();
        AtomicLong nanos = new AtomicLong();
        try (ProgressLine line = new ProgressLine(new PrintStream(terminal, false, UTF_8), nanos::get)) {
            line.show("Reading", 0.1);
            nanos.set(1_000_000_000);
            line.show("Reading", 0.5);
            line.show("Reading", 0.6);
        }
        assertThat(terminal.toString(UTF_8)).matches("Reading 50% +\r +\r");
    }
}
