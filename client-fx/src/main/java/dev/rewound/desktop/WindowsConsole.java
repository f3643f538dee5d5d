package dev.rewound.desktop;

import com.sun.jna.Function;
import java.util.function.Consumer;
import java.util.function.IntConsumer;

/** A Windows console shows bytes in its own code page, such as 437, which garbles UTF-8. */
public final class WindowsConsole {
    private static final int UTF_8_CODE_PAGE = 65001;
    private static final int NO_CONSOLE = 0;

    private WindowsConsole() {}

    /** The console outlives the process, so it gets its own code page back at the end. */
    public static void showUtf8() {
        if (!OperatingSystem.WINDOWS) {
            return;
        }
        try {
            showUtf8(
                    call("GetConsoleOutputCP"),
                    page -> call("SetConsoleOutputCP", page),
                    Runtime.getRuntime()::addShutdownHook);
        } catch (LinkageError e) {
            System.err.println("Names outside ASCII may be garbled; run chcp 65001 first. " + e.getMessage());
        }
    }

    static void showUtf8(int codePage, IntConsumer setCodePage, Consumer<Thread> atExit) {
        if (codePage != NO_CONSOLE && codePage != UTF_8_CODE_PAGE) {
            atExit.accept(new Thread(() -> setCodePage.accept(codePage)));
            setCodePage.accept(UTF_8_CODE_PAGE);
        }
    }

    private static int call(String function, Object... arguments) {
        return Function.getFunction("kernel32", function, Function.ALT_CONVENTION)
                .invokeInt(arguments);
    }
}
