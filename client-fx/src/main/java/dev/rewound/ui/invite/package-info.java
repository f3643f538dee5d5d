/** The invite dialog: an invite for each way into a lobby, and opening the port on the router. */
@NullMarked
package dev.rewound.ui.invite;

import org.jspecify.annotations.NullMarked;
