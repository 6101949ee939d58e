#include "save_file.hpp"

#include "common/text/failure.hpp"
#include "common/text/utf8.hpp"
#include "paths.hpp"

namespace app {
namespace {

std::string cause_of(std::error_code error) {
  if (error == std::errc::device_or_resource_busy) return "another game is using it";
  if (error == std::errc::file_exists) return "another program has put its own file there";
  return error == std::errc::not_supported ? "it is not a regular file" : error.message();
}

/// Replacing a file needs no right to write it, and root has every right, so this must be asked.
bool is_read_only(const std::string& path) {
  using std::filesystem::perms;
  constexpr perms writers = perms::owner_write | perms::group_write | perms::others_write;
  return (status_of(path).permissions() & writers) == perms::none;
}

}  // namespace

std::string SaveFile::open() {
  constexpr std::size_t most_bytes = 2 * (match::max_record_bytes + 1);  // in UTF-16
  std::string bytes;
  std::error_code error = file_.claim();
  if (!error) error = platform::read_file(*path_, most_bytes, bytes);
  if (error) throw FileError(cannot("resume", *path_, cause_of(error)));
  return Utf8Converter().convert(bytes);
}

void SaveFile::check_replaceable() const {
  if (is_read_only(*path_)) throw FileError(cannot("save to", *path_, "it is read-only"));
  if (const auto error = platform::check_writable(*path_)) {
    throw FileError(cannot("save to", *path_, cause_of(error)));
  }
}

void SaveFile::check_new() const {
  if (!path_) return;
  const auto status = status_of(*path_);
  if (is_regular_file(status)) {
    throw FileError(path_in_quotes(*path_) +
                    " already exists. Choose another name, or if it is a saved game, go on with "
                    "it by --resume.");
  }
  if (exists(status)) {
    throw FileError(cannot("save to", *path_,
                           is_directory(status) ? "it is a folder" : "it is not a regular file"));
  }
  check_replaceable();
}

std::optional<std::string> SaveFile::write(const match::Record& record) {
  moves_saved_ = record.moves().size();
  const auto cause = path_ && !failed_ ? try_write(record) : std::nullopt;
  if (!cause) return std::nullopt;
  failed_ = true;
  return cannot("save to", *path_, *cause) + (is_intact() ? " (the last save is intact)" : "");
}

std::optional<std::string> SaveFile::try_write(const match::Record& record) {
  const auto text = record.save();
  if (!text) return text.error().message;
  if (is_read_only(*path_)) return "it is read-only";
  const auto error = file_.write(*text);
  return error ? std::optional(cause_of(error)) : std::nullopt;
}

}  // namespace app
