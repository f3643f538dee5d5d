/** The local network: announcing and finding servers by DNS-SD, and having the router forward a port by UPnP. */
@NullMarked
package dev.rewound.lan;

import org.jspecify.annotations.NullMarked;
