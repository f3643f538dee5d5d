/** One map's world on the server: simulation of commands, snapshots, and the verdict on each shot. */
@NullMarked
package dev.rewound.match;

import org.jspecify.annotations.NullMarked;
