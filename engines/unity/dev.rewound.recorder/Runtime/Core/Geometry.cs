namespace Rewound
{
    public struct Vec
    {
        public double X, Y, Z;

        public Vec(double x, double y, double z) { X = x; Y = y; Z = z; }
    }

    /// <summary>A rotation, as a unit quaternion.</summary>
    public struct Quat
    {
        public static readonly Quat Identity = new Quat(0, 0, 0, 1);

        public double X, Y, Z, W;

        public Quat(double x, double y, double z, double w) { X = x; Y = y; Z = z; W = w; }

        internal Quat Times(Quat r) => new Quat(
            W * r.X + X * r.W + Y * r.Z - Z * r.Y,
            W * r.Y - X * r.Z + Y * r.W + Z * r.X,
            W * r.Z + X * r.Y - Y * r.X + Z * r.W,
            W * r.W - X * r.X - Y * r.Y - Z * r.Z);

        internal Vec RotateAndMove(Vec v, Vec by)
        {
            Quat turned = Times(new Quat(v.X, v.Y, v.Z, 0)).Times(new Quat(-X, -Y, -Z, W));
            return new Vec(turned.X + by.X, turned.Y + by.Y, turned.Z + by.Z);
        }
    }

    /// <summary>A sphere, a capsule or a box.</summary>
    public struct Shape
    {
        enum Kind { Sphere, Capsule, Box }

        Kind kind;
        Vec a; // The centre, or a capsule's first end.
        Vec b; // A capsule's second end, or a box's half size.
        double radius;
        Quat rotation;

        public static Shape Sphere(Vec center, double radius) => new Shape { kind = Kind.Sphere, a = center, radius = radius };

        /// <summary><paramref name="a"/> and <paramref name="b"/> are the centres of the two caps.</summary>
        public static Shape Capsule(Vec a, Vec b, double radius) => new Shape { kind = Kind.Capsule, a = a, b = b, radius = radius };

        public static Shape Box(Vec center, Vec halfSize, Quat rotation) => new Shape
        {
            kind = Kind.Box,
            a = center,
            b = new Vec(System.Math.Abs(halfSize.X), System.Math.Abs(halfSize.Y), System.Math.Abs(halfSize.Z)),
            rotation = rotation,
        };

        /// <summary>This shape turned about the origin, and then moved.</summary>
        public Shape Placed(Vec position, Quat turn)
        {
            Shape placed = this;
            placed.a = turn.RotateAndMove(a, position);
            if (kind == Kind.Capsule) placed.b = turn.RotateAndMove(b, position);
            if (kind == Kind.Box) placed.rotation = turn.Times(rotation);
            return placed;
        }

        internal void Write(JsonLine line)
        {
            line.Open(kind == Kind.Sphere ? "sphere" : kind == Kind.Capsule ? "capsule" : "box", '{');
            line.Put(kind == Kind.Capsule ? "a" : "center", a);
            if (kind != Kind.Sphere) line.Put(kind == Kind.Capsule ? "b" : "halfSize", b);
            if (kind == Kind.Box) line.Put("rotation", rotation);
            else line.NotNegative("radius", radius);
            line.Close('}');
        }
    }

    public struct Hitbox
    {
        public string Name;
        public Shape Shape;

        public Hitbox(string name, Shape shape) { Name = name; Shape = shape; }

        /// <summary>In a scene, each hitbox names its actor.</summary>
        internal void Write(JsonLine line, string actor = null)
        {
            line.Open(null, '{');
            line.Put("actor", actor);
            line.Required("name", Name);
            Shape.Write(line);
            line.Close('}');
        }
    }
}
