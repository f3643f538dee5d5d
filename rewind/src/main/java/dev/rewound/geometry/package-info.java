/** Vectors, rotations, shapes and ray tests. Only exactly specified arithmetic, so every JVM gets the same bits. */
@NullMarked
package dev.rewound.geometry;

import org.jspecify.annotations.NullMarked;
