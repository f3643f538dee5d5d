// Prints what 16 actors of 20 moving capsules cost the game's thread, at 60 ticks a second. Its argument is a folder.
#include "../rewound.hpp"

int main(int argc, char** argv) {
    using Clock = std::chrono::steady_clock;
    if (argc != 2) return 2;
    rewound::Recorder recorder(std::string(argv[1]) + "/cost.jsonl");
    rewound::Pose pose;
    for (int i = 0; i < 20; i++) pose.hitboxes.push_back({"bone_" + std::to_string(i), {}});
    std::vector<double> costsMs;
    for (int tick = 0; tick < 900; tick++) {
        const auto start = Clock::now();
        for (int actor = 0; actor < 16; actor++) {
            double x = tick * 0.0137 + actor;
            pose.timeMs = tick * 1000.0 / 60;
            pose.actor = actor;
            pose.position = {x, 0, -x};
            pose.rotation = rewound::Quat{0, 0.6, 0, 0.8};
            for (rewound::Hitbox& hitbox : pose.hitboxes) {
                x *= 0.9;
                hitbox.shape = rewound::capsule({x, x + 1, -x}, {-x, x + 2, x}, 0.1);
            }
            recorder.pose(pose);
        }
        if (tick >= 300) costsMs.push_back(std::chrono::duration<double, std::milli>(Clock::now() - start).count());
        std::this_thread::sleep_until(start + std::chrono::microseconds(16667));
    }
    std::sort(costsMs.begin(), costsMs.end());
    std::printf("C++: median %.3f ms a tick, 99th percentile %.3f ms\n", costsMs[300], costsMs[594]);
    return recorder.recording() ? 0 : 1;
}
