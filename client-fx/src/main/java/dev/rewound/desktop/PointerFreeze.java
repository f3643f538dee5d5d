package dev.rewound.desktop;

import com.sun.jna.Function;
import org.jspecify.annotations.Nullable;

/** macOS ignores the mouse for a quarter of a second after a program has moved the pointer, which would halt mouse look. */
public final class PointerFreeze {
    private static final @Nullable Function FOLLOW_THE_MOUSE = OperatingSystem.MAC ? find() : null;

    private PointerFreeze() {}

    /** To be called straight after the move. */
    public static void end() {
        if (FOLLOW_THE_MOUSE != null) {
            FOLLOW_THE_MOUSE.invokeVoid(new Object[] {1});
        }
    }

    private static @Nullable Function find() {
        try {
            return Function.getFunction("CoreGraphics", "CGAssociateMouseAndMouseCursorPosition");
        } catch (LinkageError e) {
            System.err.println("Mouse look may stutter: " + e.getMessage());
            return null;
        }
    }
}
