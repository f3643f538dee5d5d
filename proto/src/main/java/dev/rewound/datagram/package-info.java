/**
 * The UDP path beside a session's stream, as both ends share it: how messages are bundled, repeated and sealed, and when
 * they go back to the stream. It opens no socket and reads no clock. The format is in docs/protocol.md.
 */
@NullMarked
package dev.rewound.datagram;

import org.jspecify.annotations.NullMarked;
