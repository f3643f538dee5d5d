package dev.rewound.directory;

final class InProcessDirectoryTest extends DirectoryContract<InProcessDirectory> {
    private final InProcessDirectory shared = new InProcessDirectory();

    @Override
    InProcessDirectory server(String invite) {
        InProcessDirectory server = shared.forAnotherServer();
        server.open(invite);
        return server;
    }

    @Override
    void settle() {}

    @Override
    void kill(InProcessDirectory server) {
        server.close();
    }
}
