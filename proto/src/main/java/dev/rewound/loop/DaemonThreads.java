package dev.rewound.loop;

import com.google.common.util.concurrent.ThreadFactoryBuilder;
import java.util.concurrent.ThreadFactory;

/** Makes background threads, which never keep the process alive. */
public final class DaemonThreads {
    private DaemonThreads() {}

    public static ThreadFactory named(String name) {
        return new ThreadFactoryBuilder().setDaemon(true).setNameFormat(name).build();
    }
}
