package dev.rewound.desktop;

import com.sun.jna.Function;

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
            int before = call("GetConsoleOutputCP");
            if (before != NO_CONSOLE && before != UTF_8_CODE_PAGE) {
                Runtime.getRuntime().addShutdownHook(new Thread(() -> call("SetConsoleOutputCP", before)));
                call("SetConsoleOutputCP", UTF_8_CODE_PAGE);
            }
        } catch (LinkageError e) {
            System.err.println("Names outside ASCII may be garbled; run chcp 65001 first. " + e.getMessage());
        }
    }

    private static int call(String function, Object... arguments) {
        return Function.getFunction("kernel32", function, Function.ALT_CONVENTION)
                .invokeInt(arguments);
    }
}
