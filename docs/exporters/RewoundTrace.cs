// Writes a Rewound trace from a game server, in Unity's axes and units. Call it from one thread.
using System;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Text.RegularExpressions;

public sealed class RewoundTrace : IDisposable
{
    readonly StreamWriter file;
    long shots;

    public RewoundTrace(string path, double interpolationMs)
    {
        file = new StreamWriter(path);
        Line("header", Field("version", 1), Field("up", "Y"), Field("leftHanded", true),
            Field("interpolationMs", interpolationMs));
    }

    // A hitbox in the actor's own space. With a equal to b it is a sphere.
    public static string Capsule(string name, double[] a, double[] b, double radius) =>
        Braces(Field("name", name), "\"capsule\":" + Braces(Field("a", a), Field("b", b), Field("radius", radius)));

    // Once for each actor.
    public void Actor(int id, string name, params string[] hitboxes) =>
        Line("actor", Field("id", id), Field("name", name), "\"hitboxes\":[" + string.Join(",", hitboxes) + "]");

    // For each actor in each snapshot that the server sends. The rotation is x, y, z, w.
    public void Pose(double timeMs, int actor, double[] position, double[] rotation, bool teleported = false) =>
        Line("pose", Field("timeMs", timeMs), Field("actor", actor), Field("position", position),
            Field("rotation", rotation), Field("teleported", teleported));

    // For each shot, with the server's own result: hitActor is null if it hit nobody.
    public void Shot(
        int shooter, double[] start, double[] end, double viewMs, double receivedMs, double pingMs, int? hitActor)
    {
        string verdict = hitActor == null
            ? Braces(Field("outcome", "miss"))
            : Braces(Field("outcome", "hit"), Field("actor", hitActor));
        Line("shot", Field("id", ++shots), Field("shooter", shooter), Field("start", start), Field("end", end),
            Field("viewMs", viewMs), Field("receivedMs", receivedMs), Field("pingMs", pingMs), "\"verdict\":" + verdict);
        file.Flush(); // So that an open inspector shows it at once.
    }

    public void Dispose() => file.Dispose();

    void Line(string record, params string[] fields) => file.Write("{\"" + record + "\":" + Braces(fields) + "}\n");

    static string Braces(params string[] fields) => "{" + string.Join(",", fields) + "}";

    static string Field(string name, object value) => "\"" + name + "\":" + Json(value);

    static string Json(object value)
    {
        if (value is string text)
            return "\"" + Regex.Replace(text, "[\"\\\\\\x00-\\x1f]", c => "\\u" + ((int)c.Value[0]).ToString("x4")) + "\"";
        if (value is double[] numbers) return "[" + string.Join(",", numbers.Select(number => Json(number))) + "]";
        if (value is bool flag) return flag ? "true" : "false";
        // The invariant culture never writes a decimal comma.
        return Convert.ToDouble(value).ToString("R", CultureInfo.InvariantCulture);
    }
}
