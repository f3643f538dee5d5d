// A made-up match in Unreal's axes and units, whose server rewinds only half the ping.
#include <cmath>
#include "rewound_trace.hpp"

static double runnerY(double timeMs) { return 400 * std::sin(timeMs / 800); }

int main() {
    const double epochMs = 1.8e12, delayMs = 100;
    RewoundTrace trace("cpp.jsonl", 'Z', true, 100, delayMs);
    trace.actor(1, "Shooter", {{"body", {0, 0, 30}, {0, 0, 150}, 30}});
    trace.actor(2, "Runner", {{"body", {0, 0, 30}, {0, 0, 150}, 30}});
    for (int timeMs = 0; timeMs <= 20000; timeMs += 20) {
        trace.pose(epochMs + timeMs, 1, {0, 0, 0}, {0, 0, 0, 1});
        trace.pose(epochMs + timeMs, 2, {1000, runnerY(timeMs), 0}, {0, 0, 0, 1});
        if (timeMs < 1000 || timeMs % 200 != 0) continue;
        double pingMs = 40 + timeMs / 200 * 37 % 200, viewMs = timeMs - pingMs - delayMs;
        double aimY = runnerY(viewMs) + 25 * std::sin(timeMs);
        bool hit = std::abs(aimY - runnerY(timeMs - pingMs / 2)) * 1000 / std::hypot(1000, aimY) < 30;
        trace.shot(1, {0, 0, 120}, {2000, 2 * aimY, 120}, epochMs + viewMs, epochMs + timeMs, pingMs, hit ? 2 : -1);
    }
}
