package dev.rewound.desktop;

/** The system that this process runs on. JNA could say, but every start would pay for loading it. */
final class OperatingSystem {
    static final boolean MAC = System.getProperty("os.name", "").startsWith("Mac");
    static final boolean WINDOWS = System.getProperty("os.name", "").startsWith("Windows");

    private OperatingSystem() {}
}
