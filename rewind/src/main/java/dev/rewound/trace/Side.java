package dev.rewound.trace;

/** Whose account of a shot. Each side may have its own ray, scene and result. */
public enum Side {
    CLIENT,
    SERVER
}
