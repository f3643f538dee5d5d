package dev.rewound.trace.record;

/** Which end logged something about a shot. Each side may have its own ray, scene and result. */
public enum Side {
    CLIENT,
    SERVER
}
