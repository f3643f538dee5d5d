// Tests what the recorder promises a game. Its argument is an empty folder. It needs POSIX, for a file that blocks.
#include <sys/stat.h>

#include <cstdlib>
#include <sstream>

#include "../rewound.hpp"

using namespace rewound;

#define EXPECT(condition) \
    if (!(condition)) std::fprintf(stderr, "%s, line %d: expected %s\n", __func__, __LINE__, #condition), std::_Exit(1)

namespace {

std::string folder;

struct Log {
    std::mutex mutex;
    std::string text;

    Options options() {
        Options result;
        result.log = [this](const std::string& line) {
            std::lock_guard<std::mutex> lock(mutex);
            text += line + "\n";
        };
        return result;
    }
};

std::string contents(const std::string& path) {
    std::ostringstream text;
    text << std::ifstream(path).rdbuf();
    return text.str();
}

long occurrences(const std::string& text, const std::string& part) {
    long count = 0;
    for (auto at = text.find(part); at != std::string::npos; at = text.find(part, at + 1)) count++;
    return count;
}

Pose poseAt(double timeMs) {
    Pose pose;
    pose.timeMs = timeMs;
    pose.actor = 7;
    return pose;
}

void recordsReachTheFileWithoutClose() {
    Recorder recorder(folder + "/new/folder/live.jsonl");
    recorder.pose(poseAt(1800000000000.25));
    // engines/check ends the test if this never happens.
    while (!occurrences(contents(folder + "/new/folder/live.jsonl"), "\"timeMs\":1800000000000.25,")) std::this_thread::yield();
}

void invalidRecordsAreLeftOutAndTheRestKept() {
    Log log;
    Recorder recorder(folder + "/readable-invalid.jsonl", {}, log.options());
    recorder.obstacle("ball", sphere({}, -1));
    recorder.obstacle("crate", box({}, {1, 1, 1}, {0, 0, 0, 0}));
    Mesh broken;
    broken.triangles = {{0, 1, 2}};
    recorder.obstacle("broken", broken);
    Shot shot;
    shot.id = 1;
    shot.viewFromMs = 5;
    recorder.shot(shot);
    for (int i = 0; i < 20; i++) recorder.pose(poseAt(std::nan("")));
    recorder.pose(poseAt(-1e18));
    recorder.close();
    EXPECT(recorder.skipped() == 24);
    EXPECT(occurrences(log.text, "\n") == 10);
    EXPECT(occurrences(log.text, "one obstacle: radius is negative") == 1);
    EXPECT(occurrences(contents(folder + "/readable-invalid.jsonl"), "\n") == 3);  // The header, the actor and one pose.
}

void anyBytesMakeValidJson() {
    Recorder recorder(folder + "/readable-text.jsonl");
    recorder.actor({"a\"\\\n\x01", "Zo\xC3\xAB \xF0\x9F\x8E\xAF \xE9 \xED\xA0\x80 \xC3", {}, false, {}, {{"k\"", 1e-9}, {"n", std::nan("")}, {"b", true}}});
    recorder.close();
    EXPECT(occurrences(contents(folder + "/readable-text.jsonl"),
                       R"({"id":"a\u0022\u005c\u000a\u0001","name":"Zoë 🎯 \u00e9 \u00ed\u00a0\u0080 \u00c3","hitboxes":[],)"
                       R"("k\u0022":1e-09,"n":null,"b":true})") == 1);
}

void aLargeMeshIsSplit() {
    Mesh mesh;
    for (std::uint32_t i = 0; i < 50002; i++) mesh.vertices.push_back({i / 3.0, i % 2 / 3.0, 0});
    for (std::uint32_t i = 0; i < 50000; i++) mesh.triangles.push_back({i, i + 1, i + 2});
    Recorder recorder(folder + "/readable-mesh.jsonl");
    recorder.obstacle("strip", mesh);
    recorder.close();
    EXPECT(occurrences(contents(folder + "/readable-mesh.jsonl"), "\"triangles\":[[0,1,2],[1,2,3],") == 25);
}

void aStalledDiskStopsTheRecordingAndNotTheGame() {
    const std::string pipe = folder + "/pipe";
    EXPECT(mkfifo(pipe.c_str(), 0600) == 0);  // Opening it blocks until it has a reader.
    Log log;
    Options options = log.options();
    options.maxBacklogBytes = 10000;
    Recorder recorder(pipe, {}, options);
    for (int i = 0; i < 1000; i++) recorder.pose(poseAt(i));
    EXPECT(!recorder.recording());
    const std::string written = contents(pipe);
    EXPECT(written.size() > 1000 && written.size() < 10000 && written.back() == '\n');
    EXPECT(occurrences(log.text, "maxBacklogBytes") == 1);
}

void theFileStopsAtItsLimitOnAWholeLine() {
    Log log;
    Options options = log.options();
    options.maxFileBytes = 1000;
    Recorder recorder(folder + "/readable-limit.jsonl", {}, options);
    for (int i = 0; i < 100; i++) recorder.pose(poseAt(i));
    recorder.close();
    const std::string written = contents(folder + "/readable-limit.jsonl");
    EXPECT(written.size() > 900 && written.size() <= 1000 && written.back() == '\n');
    EXPECT(occurrences(log.text, "maxFileBytes") == 1);
}

void aFileThatCannotBeCreatedIsLogged() {
    Log log;
    Recorder recorder(folder, {}, log.options());
    recorder.close();
    recorder.pose(poseAt(0));
    EXPECT(occurrences(log.text, "cannot be created") == 1);
}

void theLastRunIsKept() {
    std::ofstream(folder + "/run.jsonl") << "crash";
    for (double ms : {111, 222, 333}) Recorder(folder + "/run.jsonl").pose(poseAt(ms));
    EXPECT(contents(folder + "/run.jsonl.previous") == "crash");
    EXPECT(occurrences(contents(folder + "/run.jsonl.1"), "111") == 1);
    EXPECT(occurrences(contents(folder + "/run.jsonl.2"), "222") == 1);
    EXPECT(occurrences(contents(folder + "/run.jsonl"), "111") == 0);
}

}  // namespace

int main(int argc, char** argv) {
    if (argc != 2) return 2;
    folder = argv[1];
    recordsReachTheFileWithoutClose();
    invalidRecordsAreLeftOutAndTheRestKept();
    anyBytesMakeValidJson();
    aLargeMeshIsSplit();
    aStalledDiskStopsTheRecordingAndNotTheGame();
    theFileStopsAtItsLimitOnAWholeLine();
    aFileThatCannotBeCreatedIsLogged();
    theLastRunIsKept();
}
