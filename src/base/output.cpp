#include "base/output.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <cstdio>
#include <utility>

namespace grotto {
namespace {

[[noreturn]] void fail(const Path& file, int cause) {
  throw Error({file}, "cannot write: " + std::generic_category().message(cause));
}

bool is_device_or_pipe(const Path& file) {
  std::error_code missing;
  return is_other(status(file, missing));
}

// Unlike `canonical`, this also follows a link to a file that does not exist yet.
Path end_of_links(const Path& file) {
  constexpr int most_links = 40;
  Path end = file;
  std::error_code missing;
  for (int links = 0; is_symlink(end, missing); ++links) {
    if (links == most_links) fail(file, ELOOP);
    end = end.parent_path() / read_symlink(end);
  }
  return end;
}

// Hidden, so that nothing takes it for a scene, and short, so that it fits wherever the file's name does.
Path draft_beside(const Path& file) {
  static std::atomic<unsigned> drafts = 0;
  return file.parent_path() / fmt::format(".grotto-{}-{}{}", getpid(), ++drafts, file.extension().string());
}

}  // namespace

Draft::Draft(Path file) : file_(std::move(file)), draft_(file_) {
  if (!is_device_or_pipe(file_)) {
    replaced_ = end_of_links(file_);
    draft_ = draft_beside(replaced_);
    // Renaming would get past a file's own protection.
    check(access(replaced_.c_str(), W_OK) == 0 || errno == ENOENT);
    if (is_directory(replaced_)) fail(file_, EISDIR);
  }
  descriptor_ = open(draft_.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
  if (descriptor_ < 0 && errno == ENOENT) throw Error({file_}, "cannot write: its folder does not exist");
  check(descriptor_ >= 0);
}

Draft::~Draft() {
  if (descriptor_ >= 0) close(descriptor_);
  if (!replaced_.empty()) unlink(draft_.c_str());
}

void Draft::check(bool succeeded) const {
  if (!succeeded) fail(file_, errno);
}

void Draft::write(std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written = ::write(descriptor_, bytes.data(), bytes.size());
    check(written >= 0 || errno == EINTR);
    if (written > 0) bytes.remove_prefix(written);
  }
}

void Draft::commit() {
  if (struct stat earlier{}; stat(replaced_.c_str(), &earlier) == 0) {
    fchmod(descriptor_, earlier.st_mode & ACCESSPERMS);
    // Some file systems report a full disk only now, and a power cut could leave neither version.
    check(fsync(descriptor_) == 0);
  }
  check(close(std::exchange(descriptor_, -1)) == 0);
  if (!replaced_.empty()) check(rename(draft_.c_str(), replaced_.c_str()) == 0);
  replaced_.clear();
}

void write_file(const Path& path, std::string_view content) {
  Draft draft(path);
  draft.write(content);
  draft.commit();
}

void check_writable(const Path& file) {
  if (!is_device_or_pipe(file)) Draft(file).write("?");
}

void make_folder(const Path& folder) {
  std::error_code failure;
  create_directories(folder, failure);
  if (failure) fail(folder, failure.value());
}

void flush_standard_output() {
  if (std::fflush(stdout) != 0) fail("standard output", errno);
  if (std::ferror(stdout) != 0) throw Error({"standard output"}, "cannot write");
}

void print_diagnostic(std::string_view kind, std::string_view text) {
  std::fputs(fmt::format("{}: {}\n", kind, text).c_str(), stderr);
}

}  // namespace grotto
