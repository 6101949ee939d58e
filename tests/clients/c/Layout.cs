// Prints C that compiles only if LibMatch.cs has the header's sizes, offsets and constants. It fails
// if a name of the header is not declared, or a function is not in the library.
using System;
using System.IO;
using System.Linq;
using System.Runtime.InteropServices;
using System.Text.RegularExpressions;

static class Layout {
  static int claims;

  static void Claim(string fact) => Console.WriteLine($"typedef char claim_{++claims}[{fact} ? 1 : -1];");

  static void Main(string[] arguments) {
    Type all = typeof(LibMatch);
    string header = File.ReadAllText(arguments[0]);
    foreach (Match name in Regex.Matches(header, @"\b(MATCH_\w+(?= =)|match_\w+(?=\(| {))")) {
      if (!name.Value.StartsWith("match_free") && !all.GetMember(name.Value).Any()) {
        throw new MissingMemberException(name.Value);
      }
    }
    foreach (var function in all.GetMethods().Where(each => each.Name.StartsWith("match_"))) {
      Marshal.Prelink(function);
    }

    Console.WriteLine("#include <match/match.h>");
    foreach (var constant in all.GetFields()) Claim($"{constant.Name} == {constant.GetValue(null)}");
    foreach (Type type in all.GetNestedTypes().Where(each => each.IsValueType)) {
      Claim($"sizeof({type.Name}) == {Marshal.SizeOf(type)}");
      foreach (var field in type.GetFields()) {
        Claim($"offsetof({type.Name}, {field.Name}) == {Marshal.OffsetOf(type, field.Name)}");
      }
    }
    Console.WriteLine("int main(void) { return 0; }");
  }
}
