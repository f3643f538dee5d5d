namespace Rewound.Test
{
    /// <summary>Runs "test", "scenario" or "cost" in the folder that is its second argument.</summary>
    static class Program
    {
        static void Main(string[] args)
        {
            // A decimal comma must not reach the file.
            var culture = (System.Globalization.CultureInfo)System.Globalization.CultureInfo.InvariantCulture.Clone();
            culture.NumberFormat.NumberDecimalSeparator = ",";
            System.Globalization.CultureInfo.DefaultThreadCurrentCulture = culture;
            if (args[0] == "scenario") Scenario.Write(args[1]);
            else if (args[0] == "cost") Cost.Print(args[1]);
            else RecorderTest.Run(args[1]);
        }
    }
}
