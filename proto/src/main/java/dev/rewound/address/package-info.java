/** Where a lobby is: addresses and invites as people type and paste them, and the fingerprint that an invite carries. */
@NullMarked
package dev.rewound.address;

import org.jspecify.annotations.NullMarked;
