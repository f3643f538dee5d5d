/** Reads a level's triangles from the OBJ and glTF files that a trace names, and refuses those that are damaged or too large. */
@NullMarked
package dev.rewound.trace.mesh;

import org.jspecify.annotations.NullMarked;
