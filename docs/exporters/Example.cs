// A made-up match whose server rewinds at most 200 ms.
using System;

static class Example
{
    const double DelayMs = 100;

    static double RunnerX(double timeMs) => 4 * Math.Sin(timeMs / 800);

    static double[] List(params double[] numbers) => numbers;

    static void Main()
    {
        using (var trace = new RewoundTrace("csharp.jsonl", DelayMs))
        {
            string body = RewoundTrace.Capsule("body", List(0, 0.3, 0), List(0, 1.5, 0), 0.3);
            trace.Actor(1, "Shooter", body);
            trace.Actor(2, "Runner", body);
            for (int timeMs = 0; timeMs <= 20000; timeMs += 20)
            {
                trace.Pose(timeMs, 1, List(0, 0, 0), List(0, 0, 0, 1));
                trace.Pose(timeMs, 2, List(RunnerX(timeMs), 0, 10), List(0, 0, 0, 1));
                if (timeMs < 1000 || timeMs % 200 != 0) continue;
                double pingMs = 20 + timeMs / 200 * 37 % 250, viewMs = timeMs - pingMs - DelayMs;
                double aimX = RunnerX(viewMs) + 0.3 * Math.Sin(timeMs);
                double testedX = RunnerX(Math.Max(viewMs, timeMs - 200));
                bool hit = Math.Abs(aimX - testedX) * 10 / Math.Sqrt(100 + aimX * aimX) < 0.3;
                trace.Shot(1, List(0, 1.2, 0), List(2 * aimX, 1.2, 20), viewMs, timeMs, pingMs, hit ? 2 : (int?)null);
            }
        }
    }
}
