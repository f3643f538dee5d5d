using System;
using System.Collections.Generic;
using System.Globalization;
using System.Text;

namespace Rewound
{
    /// <summary>
    /// Builds one line of JSON at a time in buffers that it keeps, so that recording makes little work for the garbage
    /// collector. A null name makes an element of a list, and a null value leaves the field out. A value that would make
    /// Rewound refuse the whole file throws ArgumentException. For the file's thread.
    /// </summary>
    sealed class JsonLine
    {
        const int MaxBytes = 1 << 20;

        readonly char[] chars = new char[MaxBytes];
        readonly byte[] bytes = new byte[3 * MaxBytes];
        int length;

        public static void Require(bool holds, string name, string otherwise)
        {
            if (!holds) throw new ArgumentException((name ?? "an element") + " " + otherwise);
        }

        public void Begin(string kind)
        {
            length = 0;
            Append('{');
            Open(kind, '{');
        }

        /// <summary>Adds the game's own fields and returns the line as UTF-8, which is valid until the next line ends.</summary>
        public ArraySegment<byte> End(Dictionary<string, object> own)
        {
            if (own != null)
            {
                foreach (KeyValuePair<string, object> field in own) PutOwn(field.Key, field.Value);
            }
            Append("}}\n");
            int count = Encoding.UTF8.GetBytes(chars, 0, length, bytes, 0);
            Require(count <= MaxBytes, "the record", "is over 1 MiB");
            return new ArraySegment<byte>(bytes, 0, count);
        }

        public void Open(string name, char bracket)
        {
            Key(name);
            Append(bracket);
        }

        public void Close(char bracket) => Append(bracket);

        public void Flag(string name, bool set)
        {
            if (set) Literal(name, "true");
        }

        public void Literal(string name, string json)
        {
            Key(name);
            Append(json);
        }

        public void Put(string name, string text)
        {
            if (text == null) return;
            Key(name);
            Quote(text);
        }

        public void Required(string name, string text)
        {
            Require(!string.IsNullOrEmpty(text), name, "is missing");
            Put(name, text);
        }

        public void Put(string name, double? number)
        {
            if (number.HasValue) Number(name, name, number.Value);
        }

        public void NotNegative(string name, double? number)
        {
            Require(!(number < 0), name, "is negative");
            Put(name, number);
        }

        public void Put(string name, Vec? vector)
        {
            if (!vector.HasValue) return;
            Open(name, '[');
            Number(null, name, vector.Value.X);
            Number(null, name, vector.Value.Y);
            Number(null, name, vector.Value.Z);
            Close(']');
        }

        public void Put(string name, Quat? rotation)
        {
            if (!rotation.HasValue) return;
            Quat q = rotation.Value;
            Require(q.X * q.X + q.Y * q.Y + q.Z * q.Z + q.W * q.W > 1e-6, name, "is no rotation");
            Open(name, '[');
            Number(null, name, q.X);
            Number(null, name, q.Y);
            Number(null, name, q.Z);
            Number(null, name, q.W);
            Close(']');
        }

        /// <summary>Numbers get six decimals. Mono formats a double slowly, so they are written as whole millionths.</summary>
        void Number(string key, string field, double value)
        {
            Require(Math.Abs(value) <= 1e18, field, "is not a finite number within 1e18");
            Key(key);
            if (value < 0) Append('-');
            long whole = (long)Math.Abs(value);
            long millionths = (long)Math.Round((Math.Abs(value) - whole) * 1e6);
            Digits(whole + millionths / 1000000);
            if (millionths % 1000000 == 0) return;
            int point = length;
            Digits(1000000 + millionths); // The leading 1 keeps the zeros after it, and then becomes the point.
            chars[point] = '.';
            while (chars[length - 1] == '0') length--;
        }

        void Digits(long value)
        {
            if (value >= 10) Digits(value / 10);
            Append((char)('0' + value % 10));
        }

        void PutOwn(string name, object value)
        {
            string text = Convert.ToString(value, CultureInfo.InvariantCulture);
            bool number = value is int || value is long || ((value is float || value is double) && Math.Abs(Convert.ToDouble(value)) <= double.MaxValue);
            if (value is bool) Literal(name, (bool)value ? "true" : "false");
            else if (number) Literal(name, text);
            else Put(name, text);
        }

        void Key(string name)
        {
            if (chars[length - 1] != '{' && chars[length - 1] != '[') Append(',');
            if (name == null) return;
            Quote(name);
            Append(':');
        }

        void Quote(string text)
        {
            Append('"');
            foreach (char c in text)
            {
                if (c < ' ' || c == '"' || c == '\\') Append("\\u" + ((int)c).ToString("x4"));
                else Append(c);
            }
            Append('"');
        }

        void Append(string text)
        {
            foreach (char c in text) Append(c);
        }

        void Append(char c)
        {
            if (length == chars.Length) Require(false, "the record", "is over 1 MiB");
            chars[length++] = c;
        }
    }
}
