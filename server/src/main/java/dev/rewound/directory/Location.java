package dev.rewound.directory;

import dev.rewound.v1.LobbyRecord;

/** Where the lobby with some code is. */
public sealed interface Location {
    /** This server reserved or adopted it. */
    record Here() implements Location {}

    /** Another server has it, or had it until a few seconds ago. */
    record Elsewhere(String invite) implements Location {}

    /** Its server died and it is now this server's, which must restore it or withdraw it. */
    record Adopted(LobbyRecord record) implements Location {}

    /** There is no such lobby. */
    record Nowhere() implements Location {}

    /** Nobody can tell just now, as when the directory is down or being refilled. The client should try again. */
    record Unknown() implements Location {}
}
