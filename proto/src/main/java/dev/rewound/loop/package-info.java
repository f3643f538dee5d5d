/** Event loops on the real clock, which the server and the client both run on. */
@NullMarked
package dev.rewound.loop;

import org.jspecify.annotations.NullMarked;
