/** Admission to a server: logging clients in, limits for each address, and routing each client to its lobby. */
@NullMarked
package dev.rewound.admission;

import org.jspecify.annotations.NullMarked;
