// Writes the match of engines/scenario into the folder that is its argument.
#include "../rewound.hpp"

using namespace rewound;

namespace {

constexpr double TickMs = 31.25;
constexpr Quat HalfTurn{0, 1, 0, 0};

Vec boAt(int tick) { return {tick / 8.0 - 8, 0, 10}; }
Vec doorAt(int tick) { return {-3, tick / 64.0, 6}; }
double headHeight(int tick) { return 1.75 - tick % 8 / 64.0; }

std::vector<Hitbox> boHitboxes(int tick) {
    return {{"head", sphere({0, headHeight(tick), 0}, 0.125)},
            {"torso", box({0, 1.125, 0}, {0.25, 0.25, 0.125})},
            {"legs", capsule({0, 0.25, 0}, {0, 0.625, 0}, 0.1875)}};
}

const std::vector<Hitbox> DoorHitboxes{{"panel", box({0, 1, 0}, {0.5625, 2, 0.0625})}};

Scene sceneAt(int tick) {
    Scene scene;
    scene.add("bo", boHitboxes(tick), boAt(tick), HalfTurn);
    scene.add("door", DoorHitboxes, doorAt(tick));
    return scene;
}

Shot aimedAt(Label id, int tick) {
    Shot shot;
    shot.id = std::move(id);
    shot.shooter = "ann";
    shot.weapon = "rifle";
    shot.start = Vec{boAt(tick).x, headHeight(tick), 0};
    shot.end = Vec{boAt(tick).x, headHeight(tick), 50};
    shot.viewMs = tick * TickMs;
    return shot;
}

void fire(Recorder& server, Recorder& client, int tick) {
    const int viewTick = tick - 4;
    Shot drawn = aimedAt(tick, viewTick), judged = drawn;
    const bool atWall = std::abs(drawn.start->x - 2.5) < 0.5625, atDoor = std::abs(drawn.start->x + 3) < 0.5625;
    drawn.seen = sceneAt(viewTick);
    drawn.claimed = atWall || atDoor ? miss() : hit("bo", "head");
    if (atWall) drawn.blockedAt = 5;
    client.shot(drawn);

    judged.receivedMs = tick * TickMs;
    judged.pingMs = 62.5;
    judged.rewound = sceneAt(tick);
    judged.verdict = atWall || atDoor ? blocked() : miss();
    judged.fields = {{"ammo", 128 - tick}};
    server.shot(judged);
}

void fireTheRest(Recorder& server) {
    Shot thick = aimedAt("thick", 84);
    thick.start->y = thick.end->y = 1.875;
    thick.receivedMs = 2750;
    thick.radius = 0.125;
    thick.ignore = {"wall"};
    thick.verdict = hit("bo", "head");
    server.shot(thick);

    Shot rocket;
    rocket.id = "rocket";
    rocket.shooter = "ann";
    rocket.receivedMs = 1750;
    rocket.path = {{{0, 1.125, 0}, 1687.5}, {{0, 1.125, 20}, 2312.5}};
    rocket.verdict = hit("bo", "torso");
    server.shot(rocket);

    Shot late = aimedAt("late", 8);
    late.receivedMs = 2000;
    late.verdict = rejected("too-old");
    server.shot(late);

    Shot flame = aimedAt("flame", 100);
    flame.receivedMs = 3250;
    flame.group = "burst";
    flame.judge = false;
    flame.verdict = hit("bo", "head");
    flame.verdict->hits.push_back({"bo", "torso"});
    server.shot(flame);
}

}  // namespace

int main(int argc, char** argv) {
    if (argc != 2) return 2;
    Header header;
    header.game = "Scenario";
    header.match = "one";
    header.interpolationMs = 62.5;
    header.snapshotMs = TickMs;
    header.maxRewindMs = 1000;
    header.teammates = Header::Teammates::Pass;
    Recorder server(std::string(argv[1]) + "/server.jsonl", header), client(std::string(argv[1]) + "/client.jsonl", header);

    Mesh wall;
    wall.vertices = {{1.9375, 0, 5}, {3.0625, 0, 5}, {3.0625, 3, 5}, {1.9375, 3, 5}};
    wall.triangles = {{0, 1, 2}, {0, 2, 3}};
    server.obstacle("wall", wall);
    server.obstacle("crate", box({12, 0.5, 5}, {0.5, 0.5, 0.5}));
    server.actor({"ann", "Ann", "red", false, {}, {}});
    server.actor({"bo", "Bo", "blue", false, {}, {}});
    server.actor({"door", {}, {}, true, DoorHitboxes, {}});

    for (int tick = 0; tick <= 128; tick++) {
        Pose ann, bo, door;
        ann.timeMs = bo.timeMs = door.timeMs = tick * TickMs;
        ann.actor = "ann";
        ann.absent = tick == 128;
        bo.actor = "bo";
        bo.position = boAt(tick);
        bo.rotation = HalfTurn;
        bo.hitboxes = boHitboxes(tick);
        door.actor = "door";
        door.position = doorAt(tick);
        for (const Pose& pose : {ann, bo, door}) server.pose(pose);
        if (tick >= 8 && tick % 3 == 2) fire(server, client, tick);
    }
    fireTheRest(server);
    return server.recording() && client.recording() && server.skipped() + client.skipped() == 0 ? 0 : 1;
}
