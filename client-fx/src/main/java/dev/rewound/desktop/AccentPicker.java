package dev.rewound.desktop;

import com.google.common.collect.Lists;
import com.sun.jna.NativeLibrary;
import com.sun.jna.Pointer;

/**
 * The accents that macOS offers for a held letter key. JavaFX before 23 shows every key to the input method, even with no
 * text field in focus, so walking with A or S would open the picker over the match.
 */
public final class AccentPicker {
    private final NativeLibrary foundation = NativeLibrary.getInstance("Foundation");

    private AccentPicker() {}

    /** For this process alone: a registered default is not saved, and gives way to one that the user has set. */
    public static void turnOff() {
        if (!OperatingSystem.MAC) {
            return;
        }
        try {
            new AccentPicker().registerAsFalse("ApplePressAndHoldEnabled");
        } catch (LinkageError e) {
            System.err.println("Holding a letter key may open the accent picker: " + e.getMessage());
        }
    }

    private void registerAsFalse(String name) {
        Pointer key = send(classNamed("NSString"), "stringWithUTF8String:", name);
        Pointer no = send(classNamed("NSNumber"), "numberWithBool:", false);
        Pointer defaults = send(classNamed("NSDictionary"), "dictionaryWithObject:forKey:", no, key);
        send(send(classNamed("NSUserDefaults"), "standardUserDefaults"), "registerDefaults:", defaults);
    }

    private Pointer classNamed(String name) {
        return call("objc_getClass", name);
    }

    private Pointer send(Pointer receiver, String selector, Object... arguments) {
        return call(
                "objc_msgSend",
                Lists.asList(receiver, call("sel_registerName", selector), arguments)
                        .toArray());
    }

    private Pointer call(String function, Object... arguments) {
        return foundation.getFunction(function).invokePointer(arguments);
    }
}
