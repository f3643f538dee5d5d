package dev.rewound.session;

import dev.rewound.address.Address;

/** Opens a stream to a server: over gRPC, through a link model, or on virtual time. */
public interface Dialer {
    /** Returns at once and never throws. Messages may be sent straight away; a failure arrives at the listener. */
    Connection dial(Address address, StreamListener listener);
}
