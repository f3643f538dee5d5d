package dev.rewound.serve;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Map;
import org.junit.jupiter.api.Test;

class OutputTest {
    @Test
    void aUsersTextCannotForgeALogLineOrSteerTheTerminal() {
        var log = new StringWriter();
        try (var console = new Console(new PrintWriter(new StringWriter()), new PrintWriter(log))) {
            console.log("INFO", "joined by Eve\n2030-01-01 ERROR \u001b[2J");
        }
        assertThat(log.toString().lines())
                .singleElement()
                .asString()
                .endsWith(" INFO joined by Eve 2030-01-01 ERROR  [2J");
    }

    @Test
    void anEventLineIsOneLineOfAsciiJson() {
        assertThat(new EventLine("e").with("skins", Map.of("\"é\n", "x")).withMillis("ms", 1_798_887_892_863_016L))
                .hasToString("{\"event\":\"e\",\"skins\":{\"\\\"\\u00E9\\n\":\"x\"},\"ms\":1798887892863.016}");
    }
}
