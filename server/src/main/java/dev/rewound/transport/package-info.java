/**
 * The server's edge: sockets, TLS, gRPC and real time. It carries messages to the lobby's rules and back, and holds all
 * the tuning that makes that cheap.
 */
@NullMarked
package dev.rewound.transport;

import org.jspecify.annotations.NullMarked;
