package dev.rewound.directory;

final class MemoryDirectoryTest extends DirectoryContract<MemoryDirectory> {
    private final MemoryDirectory shared = new MemoryDirectory();

    @Override
    MemoryDirectory server(String invite) {
        MemoryDirectory server = shared.forAnotherServer();
        server.open(invite);
        return server;
    }

    @Override
    void settle() {}

    @Override
    void kill(MemoryDirectory server) {
        server.close();
    }
}
