#include <match/layout.hpp>

#include <algorithm>

namespace match {

Box Layout::box_of(Slot slot) const {
  // In card heights, with half a gap around the outside.
  const double across = grid.columns() * (aspect + gap);
  const double down = grid.rows() * (1 + gap);
  const double height = std::min(area.width / across, area.height / down);
  if (!grid.contains(slot) || !(height > 0 && aspect > 0 && gap >= 0)) return {};
  const Coordinate place = *grid.coordinate_of(slot);
  return {area.x + area.width / 2 + height * (place.column * (aspect + gap) + (gap - across) / 2),
          area.y + area.height / 2 + height * (place.row * (1 + gap) + (gap - down) / 2),
          height * aspect, height};
}

std::optional<Slot> Layout::slot_at(double x, double y) const {
  for (std::size_t index = 0; index < grid.size(); ++index) {
    const Box box = box_of(Slot{index});
    if (x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height) {
      return Slot{index};
    }
  }
  return std::nullopt;
}

}  // namespace match
