package dev.rewound.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class WindowsConsoleTest {
    private final List<Integer> codePages = new ArrayList<>();
    private final List<Thread> atExit = new ArrayList<>();

    @Test
    void aConsoleShowsUtf8UntilTheProcessEnds() throws InterruptedException {
        WindowsConsole.showUtf8(437, codePages::add, atExit::add);
        assertThat(codePages).containsExactly(65001);

        atExit.get(0).start();
        atExit.get(0).join();
        assertThat(codePages).containsExactly(65001, 437);
    }

    @Test
    void nothingIsSetWithoutAConsoleOrOnOneThatShowsUtf8() {
        WindowsConsole.showUtf8(0, codePages::add, atExit::add);
        WindowsConsole.showUtf8(65001, codePages::add, atExit::add);

        assertThat(codePages).isEmpty();
        assertThat(atExit).isEmpty();
    }
}
