/** The report as one HTML page that needs no script, no other file and no network. */
@NullMarked
package dev.rewound.report.html;

import org.jspecify.annotations.NullMarked;
