#include <algorithm>
#include <cmath>
#include <iomanip>
#include <optional>
#include <ostream>
#include <sstream>

#include "suite.hpp"

namespace bench {
namespace {

struct Comparison {
  double our_time;
  std::string fastest_peer;
  double peer_time;
};

std::optional<Comparison> compare(const Work& work) {
  if (!work.nanoseconds.contains(ours)) return std::nullopt;
  std::optional<Comparison> best;
  for (const auto& [name, time] : work.nanoseconds) {
    const bool is_peer = name != ours && name != memory_floor && name != swaps_floor &&
                         !name.starts_with(path_prefix);
    if (!is_peer || (best && best->peer_time <= time)) continue;
    best = {work.nanoseconds.at(ours), name, time};
  }
  return best;
}

std::string fixed(double value, int decimals) {
  std::ostringstream text;
  text << std::fixed << std::setprecision(decimals) << value;
  return text.str();
}

std::string three_figures(double value) {
  return fixed(value, std::clamp(2 - static_cast<int>(std::floor(std::log10(value))), 0, 2));
}

/// The first two columns hold words, and the rest numbers.
void print_rows(const std::vector<std::vector<std::string>>& rows, std::ostream& out) {
  if (rows.size() < 2) return;
  std::vector<std::size_t> widths(rows.front().size());
  for (const auto& row : rows) {
    for (std::size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], row[i].size());
  }
  out << '\n';
  for (const auto& row : rows) {
    for (std::size_t i = 0; i < row.size(); ++i) {
      out << "| " << (i < 2 ? std::left : std::right) << std::setw(static_cast<int>(widths[i]))
          << row[i] << ' ';
    }
    out << "|\n";
    if (&row != &rows.front()) continue;
    for (std::size_t i = 0; i < row.size(); ++i) {
      out << '|' << std::string(widths[i] + 1, '-') << (i < 2 ? '-' : ':');
    }
    out << "|\n";
  }
}

}  // namespace

void print_table(const Suite& suite, std::ostream& out) {
  std::vector<std::vector<std::string>> races{
      {"Work", "Fastest peer", "ns", "Peer ns", "x peer", "x std", "Swaps ns", "memset ns"}};
  std::vector<std::vector<std::string>> games{{"Work", "Unit", "ns", "A second"}};
  std::vector<std::vector<std::string>> paths{{"Work", "Path", "ns"}};
  for (const Work& work : suite.works()) {
    for (const auto& [name, time] : work.nanoseconds) {
      if (!name.starts_with(path_prefix)) continue;
      paths.push_back({work.name, name.substr(path_prefix.size()), three_figures(time)});
    }
    if (!work.nanoseconds.contains(ours)) continue;
    const double time = work.nanoseconds.at(ours);
    const auto column = [&work](const char* name, double divisor, const char* suffix) {
      const auto found = work.nanoseconds.find(name);
      return found == work.nanoseconds.end() ? "" : three_figures(found->second / divisor) + suffix;
    };
    if (const auto race = compare(work)) {
      races.push_back({work.name, race->fastest_peer, three_figures(time),
                       three_figures(race->peer_time), three_figures(race->peer_time / time) + "x",
                       column(standard, time, "x"), column(swaps_floor, 1, ""),
                       column(memory_floor, 1, "")});
    } else {
      games.push_back({work.name, work.unit, three_figures(time), fixed(1e9 / time, 0)});
    }
  }
  print_rows(races, out);
  print_rows(games, out);
  print_rows(paths, out);
  if (paths.size() > 1)
    out << "\nOn this CPU deal_many takes the " << suite.chosen_path << " path.\n";
}

void draw_chart(const Suite& suite, std::ostream& out) {
  constexpr int left = 200;
  constexpr int top = 44;
  constexpr int row_height = 22;
  constexpr double pixels_per_time = 80;
  std::ostringstream bars;
  int y = top;
  double longest = 0;
  for (const Work& work : suite.works()) {
    const auto race = compare(work);
    if (!race) continue;
    const double ratio = race->peer_time / race->our_time;
    const double length = std::round(ratio * pixels_per_time);
    longest = std::max(longest, length);
    bars << "<text x='" << left - 8 << "' y='" << y + 13 << "' text-anchor='end'>" << work.name
         << "</text><rect x='" << left << "' y='" << y << "' width='" << length
         << "' height='16' fill='" << (ratio >= 1 ? "#2b6cb0" : "#c05621") << "'/><text x='"
         << left + std::max(length, pixels_per_time) + 6 << "' y='" << y + 13 << "'>"
         << fixed(ratio, 2) << "x</text>\n";
    y += row_height;
  }
  const double parity = left + pixels_per_time;
  out << "<svg xmlns='http://www.w3.org/2000/svg' width='" << std::max(left + longest + 60, 600.0)
      << "' height='" << y + 26 << "' font-family='sans-serif' font-size='13'>\n"
      << "<rect width='100%' height='100%' fill='white'/>\n"
      << "<text x='12' y='24' font-weight='bold'>Speed of libmatch against the fastest peer "
         "(longer is faster)</text>\n"
      << bars.str() << "<path d='M" << parity << ' ' << top - 6 << "V" << y + 2
      << "' stroke='black' stroke-dasharray='3'/>\n<text x='" << parity << "' y='" << y + 17
      << "' text-anchor='middle'>as fast as the peer</text>\n</svg>\n";
}

}  // namespace bench
