/** The client's edge: gRPC connections, which certificates to trust, and a sentence for each way they can fail. */
@NullMarked
package dev.rewound.dial;

import org.jspecify.annotations.NullMarked;
