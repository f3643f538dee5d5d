package dev.rewound.geometry;

/** A named shape: a hitbox or an obstacle. */
public record Solid(String name, Shape shape) {}
